import { MODEL_FOLDER, modelFiles, runtimeFile } from './model.ts';

const STORE_PREFIX = 'toolwright-encoder-';
const STORE_NAME = `${STORE_PREFIX}${modelFiles.weights.sha256.slice(0, 8)}-${runtimeFile.bytes}`;

export const urlOf = (baseUrl: string, name: string): string =>
  new URL(`${MODEL_FOLDER}/${name}`, baseUrl).href;

/** Plain HTTP and some private windows have no Cache API; the browser's HTTP cache then does the job. */
export async function openStore(): Promise<Cache | undefined> {
  try {
    const outdated = (await caches.keys()).filter(
      (key) => key.startsWith(STORE_PREFIX) && key !== STORE_NAME,
    );
    await Promise.all(outdated.map((key) => caches.delete(key)));
    return await caches.open(STORE_NAME);
  } catch {
    return undefined;
  }
}

/** True when loading needs no download, so there is no reason to ask first. */
export async function isEncoderCached(baseUrl: string): Promise<boolean> {
  const store = await openStore();
  const files = [...Object.values(modelFiles), runtimeFile];
  return (await Promise.all(files.map(({ name }) => store?.match(urlOf(baseUrl, name))))).every(Boolean);
}
