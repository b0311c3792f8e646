import { InputError } from '../../../sandbox/input-error.ts';
import { listOf, quote } from '../../../sandbox/tools/wording.ts';
import { titleOf } from '../assignment/assignment.ts';
import type { Learner, Results } from '../grading/results.ts';
import { toHundredths } from '../numbers.ts';
import { columnsFor, identifyingCount, plainHeader } from './columns.ts';
import { canvasHeader } from './gradebook.ts';
import { readPoints } from './read-points.ts';
import { cellAt, type Row, type Sheet } from './read-sheet.ts';
import { isPointsPossible } from './roster.ts';
import { writeCsv } from './write-csv.ts';

const NOT_FOR_MARKS =
  /^(section|institution|department|status|group|root account|maximum grade|grade can be changed|feedback comments)$|^last (downloaded|modified)|\((percentage|letter|feedback)\)$|^course total|(final|current|override) (score|grade|points)$/i;

/** The columns of an LMS's export that can take points. */
export const fillableColumns = ({ header }: Sheet): number[] =>
  header.flatMap((cell, column) =>
    cell.trim() && identifyingCount([cell]) === 0 && !NOT_FOR_MARKS.test(cell.trim()) ? [column] : [],
  );

/** Canvas writes "Title (123)", and Moodle "Assignment: Title (Real)". */
function columnsTitled(sheet: Sheet, title: string): number[] {
  const namesOf = (cell: string): string[] => {
    const bare = cell
      .normalize('NFKC')
      .trim()
      .replace(/\((\d+|Real)\)$/i, '');
    return [cell, bare, bare.replace(/^[^:]*:/, '')].map(plainHeader);
  };
  const fillable = fillableColumns(sheet);
  const exact = fillable.filter((column) => sheet.header[column]?.trim() === title);
  return exact.length > 0
    ? exact
    : fillable.filter((column) => namesOf(sheet.header[column] ?? '').includes(plainHeader(title)));
}

/** The one column that has the assignment's title, or the "Grade" of a Moodle grading worksheet. */
export function likeliestColumn(sheet: Sheet, title: string): number | undefined {
  const isWorksheet = columnsFor(sheet.header, 'maximum').length > 0;
  const columns = isWorksheet ? columnsFor(sheet.header, 'score') : columnsTitled(sheet, title);
  return columns.length === 1 ? columns[0] : undefined;
}

export function columnNamed(sheet: Sheet, name: string): number {
  const [column, other] = columnsTitled(sheet, name);
  if (column !== undefined && other === undefined) return column;
  const offered = fillableColumns(sheet).map((at) => quote(sheet.header[at] ?? ''));
  throw new InputError(
    `The roster has no single column for marks called ${quote(name)}. It has ${listOf(offered) || 'none'}.`,
  );
}

export interface Filled {
  csv: string;
  /** What was done, for the instructor to check before importing. */
  notes: string[];
}

/** Canvas expects assignments straight after the columns that name a student. */
function withNewColumn(sheet: Sheet, { materials, possible }: Results): { sheet: Sheet; column: number } {
  const section = sheet.header.findIndex((cell) => plainHeader(cell) === 'section');
  const column = section >= 0 ? section + 1 : sheet.header.length;
  const title = titleOf(materials.assignment);
  const widened = (row: Row): Row => ({
    ...row,
    cells: sheet.header
      .map((_, at) => row.cells[at] ?? '')
      .toSpliced(column, 0, isPointsPossible(row) ? String(possible) : ''),
  });
  const header = sheet.header.toSpliced(column, 0, section >= 0 ? canvasHeader(title) : title);
  return { sheet: { ...sheet, header, rows: sheet.rows.map(widened) }, column };
}

/** The maximum that the export states for the column, if it states one. */
function maximumOf({ header, rows }: Sheet, column: number): number | undefined {
  const [maximumColumn] = columnsFor(header, 'maximum');
  const row = maximumColumn === undefined ? rows.find(isPointsPossible) : rows[0];
  const stated = row && cellAt(row, maximumColumn ?? column);
  return (stated && readPoints(stated, `Row ${row.number} of the roster`)) || undefined;
}

/** Writes the marks into the instructor's own export, in `chosenColumn` or a new one. Other cells keep their values. */
export function fillGradebook(results: Results, chosenColumn: number | undefined): Filled {
  const original = results.roster?.sheet;
  if (!original) throw new InputError('Add your gradebook export as the roster first.');
  const { sheet, column } =
    chosenColumn === undefined ? withNewColumn(original, results) : { sheet: original, column: chosenColumn };
  const { possible, learners } = results;
  const maximum = (chosenColumn === undefined ? undefined : maximumOf(sheet, column)) ?? possible;
  const hasDecimalCommas = sheet.rows.some(({ cells }) =>
    cells.some((cell) => /^\d+,\d\d?$/.test(cell.trim())),
  );
  const [commentColumn] = columnsFor(sheet.header, 'comment');
  const byRow = new Map(
    learners.flatMap((learner) => learner.person?.rows.map(({ number }) => [number, learner]) ?? []),
  );
  const counts = { filled: 0, replaced: 0, excused: 0 };

  function filledCells(row: Row, learner: Learner | undefined): string[] {
    const cells = sheet.header.map((_, at) => row.cells[at] ?? '');
    if (!learner) return cells;
    const before = cellAt(row, column);
    if (/^EX$/i.test(before)) {
      counts.excused++;
      return cells;
    }
    counts.filled++;
    if (before && before !== '-') counts.replaced++;
    const points = String(possible > 0 ? toHundredths((learner.score.points * maximum) / possible) : maximum);
    cells[column] = hasDecimalCommas ? points.replace('.', ',') : points;
    if (commentColumn !== undefined && learner.override?.comment)
      cells[commentColumn] = learner.override.comment;
    return cells;
  }

  const rows = sheet.rows.map((row) => filledCells(row, byRow.get(row.number)));
  const notes = [
    `Marks written to ${chosenColumn === undefined ? 'a new column, ' : ''}${quote(sheet.header[column] ?? '')}: ${counts.filled}.`,
    maximum === possible
      ? `They are out of ${possible}.`
      : `They are scaled from ${possible} points to the column’s ${maximum}.`,
    counts.replaced > 0 && `Earlier marks replaced: ${counts.replaced}.`,
    counts.excused > 0 && `Left excused: ${counts.excused}.`,
  ];
  return {
    csv: writeCsv([sheet.header, ...rows], sheet.delimiter),
    notes: notes.filter((note) => note !== false),
  };
}
