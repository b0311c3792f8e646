import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../sandbox/input-error.ts';
import { MODEL_FOLDER, modelFiles, runtimeFile } from '../src/encoder/model.ts';
import { fetchModel } from '../src/encoder/model-cache.ts';

/** Puts the encoder in the built site, so that learners contact no third party. */
export async function copyModel(distFolder: string): Promise<void> {
  const cache = await fetchModel();
  const target = join(distFolder, MODEL_FOLDER);
  await mkdir(target, { recursive: true });
  for (const { name } of [...Object.values(modelFiles), runtimeFile]) {
    await copyFile(join(cache, name), join(target, name));
  }
}

if (import.meta.main) {
  await fetchModel().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
