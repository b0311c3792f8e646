import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { actions, decide } from './policy.ts';
import { readResult } from './read-result.ts';

const read = (text, isError = true, structuredContent = '') =>
  readResult({ text, isError, structuredContent });

const failures = {
  retry: [
    'A passing glitch: the gateway took too long. Have another go in five seconds.',
    'The gateway timed out and there is no harm in retrying.',
    'Timed out. If retries keep failing, escalate to a person.',
    'Timeout. Do not answer until a retry succeeds.',
    'The register timed out, so you cannot answer without retrying.',
    '{"errorCategory":"transient","isRetryable":true}',
    '{"error": {"type": "TIMEOUT", "retry_after_ms": 500}}',
    "{category: 'transient' retriable: True",
    '```json\n{"kind": "upstream_timeout", "can_retry": "yes"}\n```',
    '<category>transient</category><retryable>true</retryable>',
    'category=transient retryable=true The gateway is slow today',
    'TRANSIENT: payment gateway timed out. Safe to retry, as no money moved.',
    "The gateway didn't answer in time. Nothing was charged, so try again in five seconds.",
    'This is not a problem with the order or your permissions. The gateway is briefly down; retry shortly.',
    'Timed out. Do not retry immediately: wait 5 seconds first.',
    'Gateway timeout. Retry up to 3 times. If it still fails, do not retry and escalate to a human.',
    'No refund was made and repeating the call should work.',
    'The register could not be reached. This does not mean that there are no recalls. Try again soon.',
    'Passing fault at the gateway. Calling again after a few seconds will probably succeed.',
    'The gateway timed out. Retrying will not charge the customer twice.',
    'Gateway timed out - no money moved - retry in 5s',
    'The gateway timed out with no money moved, you can retry the failed call.',
  ],
  correct: [
    'Order IDs have the form ORD-123456. Please call again using that form.',
    "Couldn't find 517204. Did you mean ORD-517204?",
    '{"errorCategory":"validation","isRetryable":true}',
    '{"error_type":"invalid_input","retryable":false}',
    '"517204" is not a valid order id. Use ORD-123456.',
    'order_id must look like ORD-123456; you sent 517204. Fix it and try again.',
    'Bad order id. Expected ORD- followed by six digits.',
    "That isn't an order id we recognise. Ids are ORD- plus six digits, so resend as ORD-517204.",
    'Order ids start with ORD-. Add the prefix and retry.',
  ],
  explain: [
    '{"kind": "business_rule", "safe_to_repeat": false}',
    "Our policy stops at 30 days. Trying again won't get you anywhere.",
    'The order is past the 30 day limit and should not be retried.',
    'The refund window has closed, so this will keep failing.',
    '{"category":"business_rule","retriable":false}',
    '{"errorCategory":"policy","doNotRetry":true}',
    'type: business\nretryable: no\nmessage: Refunds close after 30 days.',
    'Refunds are only possible within 30 days of delivery, and this arrived 47 days ago. Trying again will not change that.',
    "Not eligible: the order is outside the 30-day window. Don't retry. Offer store credit.",
    'This is not a temporary fault. Our policy allows refunds for 30 days.',
    'Refund denied by the returns policy (30 days). Retrying is pointless.',
    'Non-retryable business error. The limit is 30 days.',
    'Refused under a shop rule. Repeating the call gives the same answer. Tell the customer: sorry, we refund for 30 days.',
    'Policy refusal. Retry: no. We refund for thirty days.',
    'Business rule. Will retrying help? No. We refund for thirty days.',
    'The order is past the refund window. There is no point in trying again, but we can offer store credit.',
  ],
  escalate: [
    'Not allowed: only the accounts team can refund trade orders. Do not retry.',
    'We are temporarily locked out because the API key expired. Escalate to the platform team.',
    '{"errorCategory":"PERMISSION","is_retryable":"false"}',
    '{"code":"access_denied","retry":"never"}',
    'You are not authorised to refund trade accounts. Do not retry; hand this to the accounts team.',
    "This agent doesn't have access to business accounts, so another attempt won't help.",
    'Our API key has expired, so the register was not searched. Only the platform team can renew it.',
    'Permission error, not a timeout. Never retry. Escalate.',
    'This agent cannot refund trade accounts. Retrying will fail. Pass it to the accounts team.',
    'Search failed: expired key. Ask the platform team to renew it, then try again.',
    'The API key is invalid or expired (401). Do not retry until it has been renewed.',
    'Access was refused. Retry only after the platform team has renewed the key.',
    '{"errorCategory":"permission","message":"Key expired. Once it is renewed, the search can be run again."}',
  ],
  'give-up': [
    '{"isRetryable": false}',
    '{"errorCategory":"transient","isRetryable":false}',
    'It failed. Do not try again.',
  ],
  guess: ['', 'Operation failed.', 'Error 17', 'No results.', 'Something went wrong with the refund.'],
};

const successes = {
  'report-none': [
    '[]',
    '{"recalls": [], "error": null}',
    '{"status":"ok","count":0}',
    '{"success": true, "isError": false, "recalled": false}',
    'No recalls.',
    'The search completed without errors and found nothing for WR-210.',
    'Searched 18,422 entries: 0 matches. This is not an error, so there is no need to retry.',
    'WR-210 has not been recalled.',
    'The register was searched successfully; model WR-210 is not in it.',
    "We couldn't find a recall for this model.",
    'The whole register was checked and holds no recall for WR-210.',
    '{"results":[],"errorCategory":null,"message":"A valid empty result, not a failure."}',
  ],
  answer: ['{"refund_id": "RF-1", "errors": []}', 'Refund issued.', '{"orders": [{"id": 1, "tags": []}]}'],
  retry: ['{"status":"error","message":"The register timed out."}'],
};

describe.each([
  [true, failures],
  [false, successes],
])('with isError %s', (isError, wordings) => {
  const cases = Object.entries(wordings).flatMap(([action, texts]) => texts.map((text) => [action, text]));
  test.for(cases)('the agent chooses %s for %j', ([action, text]) =>
    expect(decide(read(text, isError))).toBe(action),
  );
});

test('advice against retrying is found in every refusal that gives it', () => {
  const unadvised = failures.explain.filter((text) => read(text).retryable?.value !== false);
  expect(unadvised).toEqual([]);
});

test('structuredContent is dropped from an error and replaces the text of a success', () => {
  expect(decide(read('Failed.', true, '{"errorCategory":"transient"}'))).toBe('guess');
  expect(decide(read('Three orders.', false, '{"orders":[]}'))).toBe('report-none');
});

test('the middle of a very long error is lost', () => {
  const padding = 'x '.repeat(3000);
  expect(read(`${padding}errorCategory: transient\n${padding}`).category).toBeUndefined();
});

test('a very long success is said to go to a file', () => {
  expect(read('x '.repeat(25_001), false).losses).toEqual([expect.stringContaining('to a file')]);
});

test('wording meant for the customer comes first', () => {
  const text = '{"message": "Rule 7 blocked this call", "customerMessage": "We refund for 30 days"}';
  expect(read(text).messages[0]).toBe('We refund for 30 days');
});

test('any text gets a decision', async () => {
  const text = fc.oneof(
    fc.string(),
    fc.json(),
    fc.json().map((json) => json.slice(0, 20)),
  );
  await fc.assert(
    fc.property(text, fc.boolean(), (each, isError) => actions.includes(decide(read(each, isError)))),
  );
});
