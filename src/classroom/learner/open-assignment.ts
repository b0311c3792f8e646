import { InputError } from '../../../sandbox/input-error.ts';
import { isSame } from '../../../sandbox/labs/edits.ts';
import { type Assignment, learnerCopy } from '../assignment/assignment.ts';
import { assignmentInLink } from '../assignment/link.ts';
import { loadMaterials, type Materials } from '../assignment/materials.ts';
import { ownAssignments } from '../teach/saved.ts';
import { fetchReady, queryValue, readSiteData } from '../ui/site-data.ts';
import type { Work } from '../work/work.ts';
import { loadWork, received, workKey } from './saved.ts';

export interface Opened {
  materials: Materials;
  work: Work;
  /** Absent in a preview, which keeps nothing. */
  draftKey?: string;
  note?: string;
}

type Found = { assignment: Assignment; note?: string };

/** Keeps the newer of what has arrived and what is here, so that an old link cannot undo an edit. */
export async function receive(arrived: Assignment): Promise<Found> {
  const known = await received.load(arrived.id);
  if (known && Date.parse(known.editedAt) > Date.parse(arrived.editedAt)) {
    return {
      assignment: known,
      note: 'That was an earlier version of this assignment. This is the latest that you have opened.',
    };
  }
  if (isSame(known, arrived)) return { assignment: arrived };
  await received.save(arrived.id, arrived);
  const isUpdate = known && known.editedAt !== arrived.editedAt;
  return {
    assignment: arrived,
    note: isUpdate ? 'This assignment has been updated. Your work is kept.' : undefined,
  };
}

function required(assignment: Assignment | undefined): Assignment {
  if (assignment) return assignment;
  throw new InputError(
    'That assignment is not in this browser. Open the link or the file that your instructor sent.',
  );
}

async function find(): Promise<Found | undefined> {
  const [ready, id] = [queryValue('ready'), queryValue('id')];
  const linked = await assignmentInLink(location.hash);
  if (linked) return receive(linked);
  if (ready) return receive(required((await fetchReady()).find((other) => other.id === ready)));
  return id ? { assignment: required(await received.load(id)) } : undefined;
}

/** Opens what the address names, if it names anything. */
export async function openAssignment(): Promise<Opened | undefined> {
  const previewed = queryValue('preview');
  const found: Found | undefined = previewed
    ? { assignment: learnerCopy(required(await ownAssignments.load(previewed))) }
    : await find();
  if (!found) return undefined;
  const draftKey = previewed ? undefined : workKey(found.assignment.id);
  const [materials, work] = await Promise.all([
    loadMaterials(found.assignment, readSiteData),
    loadWork(draftKey),
  ]);
  return { materials, work, draftKey, note: found.note };
}
