import Papa from 'papaparse';
import { InputError } from '../input-error.ts';
import { limits } from '../limits.ts';
import type { PromptCase } from '../workspace.ts';
import { isObject, type JsonObject, kindOf } from './json.ts';
import { parseJsonc } from './parse-jsonc.ts';
import { assertReadable } from './parse-text.ts';
import { TextError } from './text-error.ts';
import { listOf, quote } from './wording.ts';

export interface ImportedPrompts {
  prompts: PromptCase[];
  notes: string[];
}

interface Row {
  place: string;
  fields: JsonObject;
}

const FIELD_NAMES: [field: keyof PromptCase, pattern: RegExp][] = [
  ['text', /^(prompt|text|query|question|input)s?$/],
  ['expected', /^(expected([ _-]?tools?)?|tool)$/],
  ['arguments', /^(expected[ _-]?)?(arguments|args)$/],
];
const DELIMITERS = [',', ';', '\t'];
const HEADER_SEARCH_ROWS = 10;

const fieldFor = (key: string): keyof PromptCase | undefined =>
  FIELD_NAMES.find(([, pattern]) => pattern.test(key.trim().toLowerCase()))?.[0];

function jsonAt(json: string, place: string): unknown {
  return parseJsonc(json, (offset, cause) => {
    throw new InputError(`${place}, column ${offset + 1}: ${cause}`);
  });
}

function expectedOf(value: unknown, place: string): string[] | undefined {
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(value) && value.every((name) => typeof name === 'string')) return value;
  if (typeof value !== 'string')
    throw new InputError(`${place}: "expected" must be tool names; it is ${kindOf(value)}.`);
  const names = value.trim();
  if (names.startsWith('[')) return expectedOf(jsonAt(names, `${place}, "expected"`), place);
  if (names === '') return undefined;
  return /^(none|no call|-)$/i.test(names) ? [] : names.split(/[\s,;|]+/).filter(Boolean);
}

function promptOf({ place, fields }: Row): PromptCase {
  const field = (name: keyof PromptCase): unknown =>
    Object.entries(fields).find(([key]) => fieldFor(key) === name)?.[1];
  const text = field('text');
  if (typeof text !== 'string' || text.trim() === '') throw new InputError(`${place} has no "prompt" text.`);
  const expected = expectedOf(field('expected'), place);
  const given = field('arguments') || undefined;
  const args = typeof given === 'string' ? jsonAt(given, `${place}, "arguments"`) : given;
  if (args !== undefined && !isObject(args))
    throw new InputError(`${place}: "arguments" must be a JSON object.`);
  return { text, ...(expected && { expected }), ...(args && { arguments: args }) };
}

const rowOf = (value: unknown, place: string): Row => ({
  place,
  fields: isObject(value) ? value : { prompt: value },
});

function lineRows(text: string, read: (line: string, place: string) => unknown): Row[] {
  return text.split('\n').flatMap((line, index) => {
    const place = `Line ${index + 1}`;
    return line.trim() === '' ? [] : rowOf(read(line, place), place);
  });
}

function listRows(text: string): Row[] {
  const list = parseJsonc(text, (offset, cause) => {
    throw new TextError(text, offset, cause);
  });
  return [list].flat().map((item, index) => rowOf(item, `Item ${index + 1}`));
}

/** Text is a table only when it has a header with a prompt column; otherwise commas are just commas. */
function tableOf(text: string): { rows: Row[]; notes: string[] } | undefined {
  const headers = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: HEADER_SEARCH_ROWS });
    const index = data.findIndex((cells) => cells.some((cell) => fieldFor(cell) === 'text'));
    const cells = data[index]?.map((cell) => cell.trim()) ?? [];
    const convincing = index === 0 || cells.filter(fieldFor).length > 1;
    return convincing ? [{ delimiter, index, cells }] : [];
  });
  const [header] = headers.sort((a, b) => b.cells.length - a.cells.length);
  if (!header) return undefined;
  const fields = header.cells.flatMap((cell) => fieldFor(cell) ?? []);
  if (new Set(fields).size < fields.length) {
    throw new InputError(
      `The header has two columns with one meaning, among ${listOf(header.cells.filter(fieldFor).map(quote))}. Rename one.`,
    );
  }

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter });
  if (errors[0])
    throw new InputError(`Row ${(errors[0].row ?? 0) + 1}: ${errors[0].message}. Check its quotes.`);
  const rows = data.flatMap((cells, index): Row[] => {
    if (index <= header.index || cells.join('').trim() === '') return [];
    const place = `Row ${index + 1}`;
    if (cells.some((cell, column) => cell.trim() !== '' && column >= header.cells.length)) {
      throw new InputError(
        `${place} has more cells than the header. Quote text that contains "${header.delimiter}".`,
      );
    }
    const named = header.cells.map((name, column) => [name, cells[column]?.trim()]);
    return [{ place, fields: Object.fromEntries(named.filter(([name, cell]) => name || cell)) }];
  });
  return {
    rows,
    notes: header.index > 0 ? [`The header is row ${header.index + 1}; rows above it were left out.`] : [],
  };
}

function rowsOf(text: string): { rows: Row[]; notes: string[] } {
  if (/^\s*\[\s*[{"\]]/.test(text)) return { rows: listRows(text), notes: [] };
  if (/^\s*\{\s*"/.test(text)) return { rows: lineRows(text, jsonAt), notes: [] };
  return tableOf(text) ?? { rows: lineRows(text, (line) => line.trim()), notes: [] };
}

/** Reads prompts from plain lines, from CSV with a `prompt` column, or from JSONL or a JSON list. */
export function readPrompts(text: string): ImportedPrompts {
  assertReadable(text, 'The list of prompts');
  const { rows, notes } = rowsOf(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  if (rows.length === 0) throw new InputError('No prompts were found. Write one on each line.');
  if (rows.length > limits.prompts) {
    throw new InputError(
      `There are ${rows.length} prompts, over the limit of ${limits.prompts}. Split the list.`,
    );
  }
  const unused = [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))].filter(
    (key) => !fieldFor(key),
  );
  return {
    prompts: rows.map(promptOf),
    notes: unused.length > 0 ? [...notes, `Not used: ${listOf(unused.map(quote))}.`] : notes,
  };
}
