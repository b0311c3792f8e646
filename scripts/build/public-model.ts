import { loadExperiments } from '../../src/content/experiments.ts';
import { loadLabs } from '../../src/content/labs.ts';
import { loadAllPresets } from '../../src/content/presets.ts';
import { copyModel } from '../fetch-model.ts';
import { writeVectors } from '../precompute-vectors.ts';

/** Puts the encoder and the vectors of shipped content in `public/`, which the dev server and the build both serve. */
export async function publishModel(): Promise<void> {
  await copyModel('public');
  await writeVectors('public', [
    ...loadAllPresets().map(({ workspace }) => workspace),
    ...loadExperiments().flatMap(({ steps }) => steps.map(({ workspace }) => workspace)),
    ...loadLabs().map(({ starter }) => starter),
  ]);
}

if (import.meta.main) await publishModel();
