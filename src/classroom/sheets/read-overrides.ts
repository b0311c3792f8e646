import { groupBy } from '../../../sandbox/group-by.ts';
import { InputError } from '../../../sandbox/input-error.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import type { Override } from '../grading/adjustments.ts';
import type { Learner, Results } from '../grading/results.ts';
import { idKey } from '../identity.ts';
import { columnsFor } from './columns.ts';
import { readTotal } from './read-points.ts';
import { cellAt, readSheet } from './read-sheet.ts';
import { personReader } from './roster.ts';

/** Reads a sheet of `id`, `score` and `comment`. It gives every override or none. */
export function readOverrides(bytes: Uint8Array, { learners, possible }: Results): Override[] {
  const sheet = readSheet(bytes, 'The sheet of overrides');
  const [scoreColumn] = columnsFor(sheet.header, 'score');
  const [commentColumn] = columnsFor(sheet.header, 'comment');
  if (columnsFor(sheet.header, 'id').length === 0 || (scoreColumn ?? commentColumn) === undefined) {
    throw new InputError(
      'The sheet of overrides needs a column called "id", and one called "score" or "comment".',
    );
  }
  const idsOf = ({ id, person }: Learner): string[] => [...new Set([id, ...(person?.ids ?? [])].map(idKey))];
  const byId = groupBy(
    learners.flatMap((learner) => idsOf(learner).map((id) => ({ id, learner }))),
    ({ id }) => id,
  );
  const personIn = personReader(sheet);
  const rowsSeen = new Map<Learner, number>();

  return sheet.rows.flatMap((row) => {
    const where = `Row ${row.number} of the overrides`;
    const [score, comment] = [cellAt(row, scoreColumn).replace(/^-$/, ''), cellAt(row, commentColumn)];
    if (!score && !comment) return [];
    const { id } = personIn(row);
    const [{ learner } = {}, rival] = byId.get(idKey(id)) ?? [];
    if (!learner)
      throw new InputError(`${where}: no submission has the id ${quote(id)}. Correct the row, or remove it.`);
    if (rival)
      throw new InputError(
        `${where}: two learners gave the id ${quote(id)}. Override them one at a time on the grading page.`,
      );
    if (rowsSeen.has(learner))
      throw new InputError(`${where}: ${quote(id)} is in row ${rowsSeen.get(learner)} too. Keep one.`);
    rowsSeen.set(learner, row.number);
    const points = score ? readTotal(score, where, possible) : undefined;
    // A gradebook that comes back with a few totals changed overrides only those.
    const change =
      points === undefined ? {} : { points: points === learner.earned.points ? undefined : points };
    return [{ learner: learner.key, ...change, ...(comment && { comment }) }];
  });
}
