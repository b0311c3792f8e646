import Papa from 'papaparse';
import { InputError } from '../../../sandbox/input-error.ts';
import { assertSize } from '../../../sandbox/read-json.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { decodeText } from '../text.ts';
import { identifyingCount, plainHeader } from './columns.ts';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** A table of people. Every cell is text, so ids keep their leading zeros. */
export interface Sheet {
  delimiter: string;
  header: string[];
  rows: Row[];
  notes: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_ROWS = 30;

/** A rule of dashes or a code fence says no more than an empty row. */
const isBlank = (cells: string[]): boolean => !/[\p{L}\p{N}]/u.test(cells.join(''));

/** The header is the row, under any delimiter, that names the most columns of ids and names. */
function findHeader(text: string, what: string): { delimiter: string; index: number } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_SEARCH_ROWS }).data.map((cells, index) => ({
      delimiter,
      index,
      known: identifyingCount(cells),
      width: cells.filter((cell) => cell.trim()).length,
    })),
  );
  const [best] = candidates.sort((a, b) => b.known - a.known || b.width - a.width || a.index - b.index);
  if (best && best.known > 0) return best;
  throw new InputError(
    `${what} has no header that names a column of ids or names. It begins ${quote(text.trim().split('\n', 1)[0] ?? '')}. Put a row such as "id,name" above the learners.`,
  );
}

/** `what` starts the error message, as in "The roster". */
export function readSheet(bytes: Uint8Array, what: string): Sheet {
  assertSize(bytes.length, what);
  const notText = `${what} is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8".`;
  const text = decodeText(bytes, notText).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new InputError(notText);
  if (text.trim() === '') throw new InputError(`${what} is empty.`);

  const { delimiter, index } = findHeader(text, what);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const [error] = errors;
  if (error)
    throw new InputError(
      `${what} has a stray quotation mark in row ${(error.row ?? 0) + 1}. Remove it, or close it.`,
    );

  const header = data[index] ?? [];
  const plain = (cells: string[]): string => cells.map(plainHeader).join();
  const rows = data
    .map((cells, at) => ({ number: at + 1, cells }))
    .filter(({ cells }, at) => at > index && !isBlank(cells) && plain(cells) !== plain(header));
  const overfull = rows.find(({ cells }) => !isBlank(cells.slice(header.length)));
  if (overfull) {
    throw new InputError(
      `${what} has more cells in row ${overfull.number} than in its header. Put quotation marks around text that holds ${quote(delimiter)}.`,
    );
  }
  const hasTitle = !data.slice(0, index).every(isBlank);
  return {
    delimiter,
    header,
    rows,
    notes: hasTitle ? [`The header is row ${index + 1}. The rows above it were left out.`] : [],
  };
}

/** A cell without its padding, or the wrapping by which a spreadsheet keeps `007` or `=1` as text. */
export const cellAt = ({ cells }: Row, column: number | undefined): string =>
  (cells[column ?? -1] ?? '')
    .trim()
    .replace(/^="(.*)"$|^"(.*)"$/, '$1$2')
    .replace(/^'(?=[\d=+\-@])/, '');
