import { InputError } from '../../../sandbox/input-error.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { idKey, nameKey } from '../identity.ts';
import { columnsFor, plainHeader } from './columns.ts';
import { cellAt, type Row, readSheet, type Sheet } from './read-sheet.ts';

export interface Person {
  id: string;
  name: string;
  /** Every id, login and address in their row. A learner may have typed any of them. */
  ids: string[];
  rows: Row[];
}

export interface Roster {
  sheet: Sheet;
  people: Person[];
  notes: string[];
}

/** Canvas puts each column's maximum in a row of its own. */
export const isPointsPossible = ({ cells }: Row): boolean =>
  cells.map(plainHeader).includes('pointspossible');

/** Canvas's own test student, and what people add at the foot of a list. */
const NOT_A_LEARNER = /^(Student, Test|(grand )?totals?|average)\b:?( ?\d+)?$/i;
const ROUNDED_BY_A_SPREADSHEET = /^\d([.,]\d+)?E\+\d+$/i;

export function personReader({ header }: Sheet): (row: Row) => Person {
  const idColumns = columnsFor(header, 'id');
  const [full] = columnsFor(header, 'name');
  const [first] = columnsFor(header, 'firstName');
  const [last] = columnsFor(header, 'lastName');
  // Beside a surname, a column called "Name" holds first names.
  const nameColumns = last === undefined ? [full ?? first] : [first ?? full, last];
  return (row) => {
    const ids = idColumns.map((column) => cellAt(row, column)).filter(Boolean);
    const name = nameColumns
      .map((column) => cellAt(row, column))
      .join(' ')
      .trim();
    return { id: ids[0] ?? '', name, ids, rows: [row] };
  };
}

/** Reads a class list, or a gradebook that Canvas or Moodle exported. */
export function readRoster(bytes: Uint8Array): Roster {
  const sheet = readSheet(bytes, 'The roster');
  const personIn = personReader(sheet);
  const people = new Map<string, Person>();
  const notes = [...sheet.notes];
  for (const row of sheet.rows) {
    const person = personIn(row);
    const { id, name } = person;
    const isFiller = [cellAt(row, 0), name].some((text) => NOT_A_LEARNER.test(text));
    if (isPointsPossible(row) || isFiller || (!id && !name)) continue;
    if (ROUNDED_BY_A_SPREADSHEET.test(id)) {
      throw new InputError(
        `The roster has the id ${quote(id)} in row ${row.number}: a spreadsheet has rounded it. Export the list again, and keep that column as text.`,
      );
    }
    // Without an id, two rows with one name may well be two people.
    const key = id ? `${idKey(id)} ${nameKey(name)}` : String(row.number);
    const earlier = people.get(key);
    if (earlier) earlier.rows.push(row);
    else people.set(key, person);
  }
  if (people.size === 0) throw new InputError('The roster has a header and no learners.');
  if ([...people.values()].some(({ rows }) => rows.length > 1))
    notes.push('Learners who are listed twice count once.');
  if (columnsFor(sheet.header, 'id').length === 0) {
    notes.push('No column is called "id", "username" or "email", so learners are matched by name.');
  }
  return { sheet, people: [...people.values()], notes };
}
