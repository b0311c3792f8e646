import { visit } from 'jsonc-parser';
import { InputError } from '../../input-error.ts';
import { dataInText } from '../../tools/data-in-text.ts';
import { isObject, type JsonObject } from '../../tools/json.ts';
import { parseJsonc } from '../../tools/parse-jsonc.ts';
import { type Fail, TextError } from '../../tools/text-error.ts';
import type { Note } from './definition.ts';

function parseStrictly(json: string, fail: Fail): unknown {
  const value = parseJsonc(json, (offset, cause) =>
    fail(offset, cause.includes('escape') ? `${cause} In a Windows path, / works too.` : cause),
  );
  const onError = (_code: unknown, offset: number): never =>
    fail(
      offset,
      json[offset] === '/' ? 'this file cannot hold comments.' : 'remove the comma before this bracket.',
    );
  visit(json, { onError }, { disallowComments: true });
  return value;
}

function readDocument(text: string, file: string): unknown {
  try {
    const { body, fail } = dataInText(text, file);
    return body.trim() === '' ? {} : parseStrictly(body, fail);
  } catch (error) {
    throw error instanceof TextError ? new InputError(`${file} is not valid JSON. ${error.message}`) : error;
  }
}

/** Reads a configuration file as strict JSON: comments and trailing commas would fail in a client. */
export function readConfigFile(text: string, file: string): { document: JsonObject; notes: Note[] } {
  const document = readDocument(text, file);
  if (!isObject(document)) throw new InputError(`${file} must hold one object, such as {"mcpServers": {}}.`);
  const bom: Note = {
    severity: 'warning',
    rule: 'byte-order-mark',
    message: `${file} starts with a byte order mark, which PowerShell adds and some clients reject. Save it as UTF-8 without one.`,
  };
  return { document, notes: text.startsWith('\uFEFF') ? [bom] : [] };
}
