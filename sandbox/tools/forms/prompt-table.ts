import Papa from 'papaparse';
import { InputError } from '../../input-error.ts';
import { listOf, quote } from '../wording.ts';
import { fieldFor, type Row } from './prompt-row.ts';

const DELIMITERS = [',', ';', '\t'];
const HEADER_SEARCH_ROWS = 10;

const isHeader = (cells: string[]): boolean =>
  cells.some((cell) => fieldFor(cell) === 'text' || (/^\s*expected/i.test(cell) && fieldFor(cell)));

/** Text is a table only when it has a header with a prompt column; otherwise commas are just commas. */
export function promptTable(text: string): { rows: Row[]; notes: string[] } | undefined {
  const headers = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: HEADER_SEARCH_ROWS });
    const index = data.findIndex((cells) => isHeader(cells));
    const cells = data[index]?.map((cell) => cell.trim()) ?? [];
    const convincing = index === 0 || cells.filter(fieldFor).length > 1;
    return convincing ? [{ delimiter, index, cells }] : [];
  });
  const [header] = headers.sort((a, b) => b.cells.length - a.cells.length);
  if (!header) return undefined;
  if (!header.cells.some((cell) => fieldFor(cell) === 'text')) {
    throw new InputError('The header has no "prompt" column. Give that name to the column of prompts.');
  }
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
