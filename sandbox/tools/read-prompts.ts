import { InputError } from '../input-error.ts';
import { limits } from '../limits.ts';
import type { PromptCase } from '../workspace.ts';
import { type DataInText, dataInText } from './data-in-text.ts';
import { fieldFor, jsonAt, promptOf, type Row } from './forms/prompt-row.ts';
import { promptTable } from './forms/prompt-table.ts';
import { isObject } from './json.ts';
import { parseJsonc } from './parse-jsonc.ts';
import { listOf, quote } from './wording.ts';

export interface ImportedPrompts {
  prompts: PromptCase[];
  notes: string[];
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

function rowsOf({ body, fail }: DataInText): { rows: Row[]; notes: string[] } {
  const text = body.replaceAll('\r\n', '\n');
  const uncommented = text.replace(/^(\/\/|#).*/gm, '');
  if (/^\s*\[\s*[{"\]]/.test(uncommented)) {
    const items = [parseJsonc(body, fail)].flat();
    return { rows: items.map((item, index) => rowOf(item, `Item ${index + 1}`)), notes: [] };
  }
  if (/^\s*\{\s*"/.test(uncommented)) return { rows: lineRows(uncommented, jsonAt), notes: [] };
  return promptTable(text.replace(/^\n/, '')) ?? { rows: lineRows(text, (line) => line.trim()), notes: [] };
}

/** Reads prompts from plain lines, from CSV with a `prompt` column, or from JSONL or a JSON list. */
export function readPrompts(text: string): ImportedPrompts {
  const data = dataInText(text, 'The list of prompts');
  const { rows, notes } = rowsOf(data);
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
    notes: [
      ...data.notes,
      ...notes,
      ...(unused.length > 0 ? [`Not used: ${listOf(unused.map(quote))}.`] : []),
    ],
  };
}
