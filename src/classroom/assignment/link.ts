import { packFragment, unpackFragment } from '../../workbench/document/link-fragment.ts';
import { type Assignment, learnerCopy, parseAssignment } from './assignment.ts';

const MARK = '#assignment=';

export async function assignmentLink(assignment: Assignment, page: URL): Promise<string> {
  const fragment = await packFragment(learnerCopy(assignment), 'The assignment');
  return new URL(MARK + fragment, page).href;
}

export async function assignmentInLink(hash: string): Promise<Assignment | undefined> {
  if (!hash.startsWith(MARK)) return undefined;
  return parseAssignment(await unpackFragment(hash.slice(MARK.length), 'The link'), 'The link');
}
