import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from 'vitest';
import { requestError } from '../api/check-request.ts';
import { markExplanation, readMarks } from './mark-explanation.ts';

const task = {
  question: 'Why?',
  rubric: ['Names the overlap.', 'Names the cost.'],
  modelAnswer: 'They overlap.',
};
const answer = 'The two descriptions didn’t differ.';
const mark = (point, met, quote) => ({ point, met, quote, comment: 'Noted.' });

test('credits a point only on words that the learner wrote', () => {
  const marks = readMarks(
    { marks: [mark(2, true, 'it is cheaper'), mark(1, true, "descriptions didn't differ")] },
    task,
    answer,
  );
  expect(marks.map(({ met, quote }) => [met, quote])).toEqual([
    [true, "descriptions didn't differ"],
    [false, ''],
  ]);
});

test.each([undefined, { marks: 'all' }, { marks: [mark(1, true, 'The two')] }])(
  'gives no marks for %j',
  (input) => {
    expect(readMarks(input, task, answer)).toBeUndefined();
  },
);

test.each(['claude-haiku-5-5', 'claude-opus-5-6'])('sends %s a request that it accepts', async (id) => {
  const sent = [];
  const fetch = async () => Response.json({ data: [{ id, display_name: 'Claude' }], has_more: false });
  const client = {
    sdk: new Anthropic({ apiKey: 'test-key', baseURL: 'http://127.0.0.1', fetch }),
    async send(request) {
      sent.push(request);
      const input = { marks: [mark(1, true, 'two descriptions'), mark(2, false, '')] };
      return { response: { content: [{ type: 'tool_use', id: 'toolu_1', name: 'record_marks', input }] } };
    },
  };
  expect(await markExplanation(task, answer, client)).toMatchObject({
    marks: [{ met: true }, { met: false }],
  });
  expect(requestError(sent[0])).toBeUndefined();
  expect(sent[0].messages[0].content).toContain(answer);
});
