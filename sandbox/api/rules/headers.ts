import { type ApiError, invalid, notEmulated } from '../api-error.ts';
import { apiVersions } from './settings.ts';

const BROWSER_HEADER = 'anthropic-dangerous-direct-browser-access';

/** Errors that depend on an account or on load. `x-mock-error` asks for one, to exercise a program's handling. */
const stagedErrors: ApiError[] = [
  {
    status: 401,
    rule: 'cors-org',
    message: 'CORS requests are not allowed for this Organization because of its settings.',
  },
  { status: 401, rule: 'bad-key', message: 'invalid x-api-key' },
  { status: 429, rule: 'rate-limit', message: 'This request would exceed your rate limit.' },
  { status: 529, rule: 'overloaded', message: 'Overloaded' },
];

export function* headerErrors(headers: Headers): Generator<ApiError> {
  if (headers.has('origin') && headers.get(BROWSER_HEADER) !== 'true') {
    yield { status: 401, rule: 'cors-header', message: `CORS requests must set '${BROWSER_HEADER}' header` };
  }
  const staged = headers.get('x-mock-error');
  if (staged) {
    const names = stagedErrors.map(({ rule }) => rule).join(', ');
    yield stagedErrors.find(({ rule }) => rule === staged) ??
      invalid('header', `x-mock-error: Use one of ${names}.`);
  }
  const version = headers.get('anthropic-version');
  if (version && !apiVersions.includes(version)) {
    yield invalid(
      'version',
      `anthropic-version: "${version}" is not a valid version. Use ${apiVersions.join(' or ')}.`,
    );
  }
  const beta = headers.get('anthropic-beta');
  // The SDKs' tool runners always send this one. A request that then uses a thread is refused by its body.
  if (beta && !/^message-threads-[\d-]+$/.test(beta))
    yield notEmulated(`beta features (\`anthropic-beta: ${beta}\`)`);
}
