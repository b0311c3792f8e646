import { titleOf } from '../assignment/assignment.ts';
import type { Materials } from '../assignment/materials.ts';
import { loadWork } from '../learner/saved.ts';
import { MATERIALS_FILE } from '../scorm/layout.ts';
import { connect, findApi, type Lms } from '../scorm/lms.ts';
import { type LmsWork, restoreState } from '../scorm/state.ts';
import { fetchSiteFile } from '../ui/files.ts';

export interface OpenPackage extends LmsWork {
  materials: Materials;
  /** Absent when the package was not launched by an LMS. */
  lms?: Lms;
  draftKey: string;
}

export async function openPackage(): Promise<OpenPackage> {
  const materials: Materials = JSON.parse(new TextDecoder().decode(await fetchSiteFile(MATERIALS_FILE)));
  document.title = titleOf(materials.assignment);
  const api = findApi(window);
  const lms = api && connect(api, Date.now);
  // Under the student id, so that two learners at one computer keep their own drafts.
  const draftKey = `scorm/${materials.assignment.id}/${lms?.learner.id ?? ''}`;
  const local = await loadWork(draftKey);
  if (!lms) return { materials, draftKey, work: local, isHandedIn: false };

  addEventListener('pagehide', lms.finish);
  return {
    materials,
    lms,
    draftKey,
    ...restoreState(materials.parts, lms.state, { ...local, learner: lms.learner }),
  };
}
