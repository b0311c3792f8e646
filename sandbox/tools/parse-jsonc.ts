import { printParseErrorCode, visit } from 'jsonc-parser';
import { limits } from '../limits.ts';
import type { JsonObject } from './json.ts';
import type { Fail } from './text-error.ts';
import { quote } from './wording.ts';

const CAUSES: Record<string, string> = {
  InvalidNumberFormat: 'this is not a valid number.',
  UnexpectedEndOfNumber: 'this number is incomplete.',
  PropertyNameExpected: 'a property name in double quotes is expected here.',
  ValueExpected: 'a value is expected here.',
  ColonExpected: 'a colon is expected after the property name.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing "}" is missing.',
  CloseBracketExpected: 'a closing "]" is missing.',
  EndOfFileExpected: 'more text follows the end of the JSON. Remove it, or put the values in one [list].',
  UnexpectedEndOfComment: 'this comment is never closed with "*/".',
  UnexpectedEndOfString: 'this string has no closing quote on its line. Write a line break as \\n.',
  InvalidUnicode: 'a \\u escape in this string needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'this string has an invalid escape. Write a backslash as \\\\.',
  InvalidCharacter: 'this string holds a raw tab or control character. Write a tab as \\t.',
};

function symbolCause(symbol: string): string {
  if (/^[“”‘’]/.test(symbol)) return 'this is a curly quote. JSON needs straight double quotes (").';
  if (symbol.startsWith("'")) return 'JSON needs double quotes, not single ones.';
  if (/^(True|False|None)$/.test(symbol)) return `${symbol} is Python. JSON has true, false and null.`;
  if (/^\s/.test(symbol)) return SPECIAL_SPACE;
  return `${quote(symbol)} is not JSON. Names and text go in double quotes.`;
}

export const SPECIAL_SPACE = 'this is a non-breaking or other special space. Replace it with a plain one.';
export const TOO_DEEP = `this is nested deeper than the limit of ${limits.nesting} levels.`;
export const repeatedKey = (key: string): string =>
  `the key ${quote(key)} appears twice in one object, so one value would be lost. Remove or rename one.`;

/** JSON that may have comments and trailing commas. */
export function parseJsonc(text: string, fail: Fail): unknown {
  const result: unknown[] = [];
  const open: (JsonObject | unknown[])[] = [];
  let key = '';
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? result;
    if (Array.isArray(parent)) parent.push(value);
    // Plain assignment would treat the key "__proto__" as the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: JsonObject | unknown[], offset: number): void => {
    add(container);
    if (open.push(container) > limits.nesting) fail(offset, TOO_DEEP);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue(value, offset) {
        if (typeof value === 'number' && !Number.isFinite(value)) fail(offset, 'this number is too large.');
        add(value);
      },
      onObjectProperty(name, offset) {
        if (Object.hasOwn(open.at(-1) ?? {}, name)) fail(offset, repeatedKey(name));
        key = name;
      },
      onError(code, offset, length) {
        fail(offset, CAUSES[printParseErrorCode(code)] ?? symbolCause(text.slice(offset, offset + length)));
      },
    },
    { allowTrailingComma: true },
  );
  return result[0];
}
