import { type Field, fieldsOf } from './entry.ts';
import { PLACEHOLDER } from './expand.ts';

export interface Leak {
  /** The dotted path in `.mcp.json`. */
  field: string;
  reason: string;
}

const SECRET_NAME =
  /(token|secret|password|passwd|api[-_]?key|access[-_]?key|authorization|credentials?|[-_]pat)$/i;
const TOKEN_SHAPE =
  /\b(gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(live|test)_|xox[abp]-|AKIA|lin_api_)[\w-]{8}/;
const URL_PASSWORD = /:\/\/[^\s/:@]*:[^\s/@]+@/;
/** `$NAME`, `${env:NAME}` and `%NAME%` do not work, but they give nothing away. */
const FAILED_PLACEHOLDER = /\$\{[\w:]*\}|\$[A-Z_][A-Z\d_]*|%[A-Z_]{3,}%/g;

/** The text that is really in the file: placeholders go, their defaults stay. */
const literalPart = (value: string): string =>
  value.replace(PLACEHOLDER, '$2').replace(FAILED_PLACEHOLDER, '');

const holdsValue = (text: string): boolean =>
  text.replace(/^\s*(Bearer|Basic|token)\b/i, '').trim().length >= 6;

function namedValues({ field, value }: Field, previous: Field | undefined): [string, string][] {
  const afterFlag = /\.args\.\d+$/.test(field) && previous?.value.startsWith('-') ? previous.value : '';
  const inline = value.split(/[?&]/).map((part): [string, string] => {
    const [name = '', rest = ''] = part.split(/[=:](.*)/s);
    return [name, rest];
  });
  return [[/\.(env|headers)\./.test(field) ? field : afterFlag, value], ...inline];
}

function leakReason(written: Field, previous: Field | undefined): string | undefined {
  const value = literalPart(written.value);
  if (TOKEN_SHAPE.test(value)) return 'has the shape of an access token';
  if (URL_PASSWORD.test(value)) return 'is a URL with a password in it';
  const named = namedValues({ ...written, value }, previous);
  return named.some(([name, text]) => SECRET_NAME.test(name) && holdsValue(text))
    ? 'gives a credential as literal text'
    : undefined;
}

/** Literal credentials anywhere in a committed document, found by their shape or by the name they go under. */
export function findLeaks(document: unknown): Leak[] {
  const fields = fieldsOf(document);
  return fields.flatMap((written, index) => {
    const reason = leakReason(written, fields[index - 1]);
    return reason ? [{ field: written.field, reason }] : [];
  });
}
