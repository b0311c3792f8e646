import { loadDraft } from '../../storage/drafts.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { parseAssignment } from '../assignment/assignment.ts';
import { createShelf } from '../ui/shelf.ts';
import { newWork, parseWork, type Work } from '../work/work.ts';

/** The assignments that a learner has opened. */
export const received = createShelf('assignment/received', (value) =>
  parseAssignment(value, 'The saved assignment'),
);

/** A draft, and no event: an assignment never counts towards personal study. */
export const workKey = (assignmentId: string): string => `assignment/work/${assignmentId}`;

export async function loadWork(draftKey: string | undefined): Promise<Work> {
  const saved = draftKey && (await loadDraft(draftKey));
  return saved ? parseWork(saved) : newWork(uniqueId());
}
