import { isSame } from '../../../sandbox/labs/edits.ts';
import { type Assignment, learnerCopy, readAssignment, titleOf } from '../assignment/assignment.ts';
import { textOf } from '../ui/files.ts';
import { ownAssignments } from './saved.ts';

/** Keeps the file's id, so that submissions match it. What is here is replaced only with consent. */
export async function importAssignment(file: File): Promise<Assignment> {
  const arrived = readAssignment(await textOf(file), 'The file');
  const known = await ownAssignments.load(arrived.id);
  // The learners' copy of what is here has nothing new, and lacks the solutions.
  if (known && [known, learnerCopy(known)].some((copy) => isSame(copy, arrived))) return known;
  const age = known && Date.parse(known.editedAt) > Date.parse(arrived.editedAt) ? 'a newer' : 'another';
  if (
    known &&
    !confirm(`This browser has ${age} version of “${titleOf(known)}”. Replace it with the file’s?`)
  )
    return known;
  await ownAssignments.save(arrived.id, arrived);
  return arrived;
}
