import { visit } from 'jsonc-parser';
import { InputError } from '../../input-error.ts';
import { isObject, type JsonObject } from '../../tools/json.ts';
import { parseJsonc } from '../../tools/parse-jsonc.ts';
import { assertReadable } from '../../tools/parse-text.ts';
import { type Fail, TextError } from '../../tools/text-error.ts';
import type { Note } from './definition.ts';

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

function parseStrictly(json: string, file: string): unknown {
  const fail: Fail = (offset, cause) => {
    const pathAdvice = cause.includes('escape') ? ' In a Windows path, / works too.' : '';
    throw new InputError(
      `${file} is not valid JSON. ${new TextError(json, offset, cause).message}${pathAdvice}`,
    );
  };
  const value = parseJsonc(json, fail);
  const onError = (_code: unknown, offset: number): never =>
    fail(
      offset,
      json[offset] === '/' ? 'this file cannot hold comments.' : 'remove the comma before this bracket.',
    );
  visit(json, { onError }, { disallowComments: true });
  return value;
}

/** Reads a configuration file as strict JSON, so that nothing works here that would fail in a client. */
export function readConfigFile(text: string, file: string): { document: JsonObject; notes: Note[] } {
  assertReadable(text, file);
  const json = withoutBom(text);
  const document = json.trim() === '' ? {} : parseStrictly(json, file);
  if (!isObject(document)) throw new InputError(`${file} must hold one object, such as {"mcpServers": {}}.`);
  const bom: Note = {
    severity: 'warning',
    rule: 'byte-order-mark',
    message: `${file} starts with a byte order mark, which PowerShell adds and some clients reject. Save it as UTF-8 without one.`,
  };
  return { document, notes: json === text ? [] : [bom] };
}
