import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '../../sandbox/input-error.ts';
import { MODEL_NAME, modelFiles, runtimeFile } from './model.ts';

type ModelFile = (typeof modelFiles)[keyof typeof modelFiles];

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const REPAIR = `Check the connection and try again, or download ${MODEL_NAME} yourself and set TOOLWRIGHT_MODEL_DIR to its folder.`;

/** This code runs from its source, from the site's build and from the bundled CLI, each at another depth. */
function packageFolder(folder: string): string {
  const isTop = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isTop ? folder : packageFolder(dirname(folder));
}

export const projectFolder = packageFolder(dirname(fileURLToPath(import.meta.url)));

const matches = (bytes: Uint8Array, file: ModelFile): boolean =>
  createHash('sha256').update(bytes).digest('hex') === file.sha256;

async function download(file: ModelFile): Promise<Uint8Array> {
  const url = `https://huggingface.co/${MODEL_NAME}/resolve/main/${file.source}`;
  console.error(`Downloading ${url} (${Math.ceil(file.bytes / 1e6)} MB)`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new InputError(`Could not download ${url} (${messageOf(error)}). ${REPAIR}`);
  }
}

/** Accepts both a copy of the model's repository and a flat folder. */
function readLocal(folder: string, file: ModelFile): Promise<Uint8Array> {
  const path = [join(folder, file.source), join(folder, file.name)].find((place) => existsSync(place));
  if (path) return readFile(path);
  throw new InputError(
    `TOOLWRIGHT_MODEL_DIR is ${folder}, which has no ${file.name}. Copy it there from ${MODEL_NAME}, or unset the variable.`,
  );
}

/** Fills `cache` with the checked model files and the WASM runtime, and returns it. */
export async function fetchModel(
  cache = join(projectFolder, '.cache', 'model'),
  localFolder = process.env.TOOLWRIGHT_MODEL_DIR,
): Promise<string> {
  await mkdir(cache, { recursive: true });
  // Written aside and renamed, because test workers fill the cache at the same time.
  const partial = join(cache, `${process.pid}.partial`);
  for (const file of Object.values(modelFiles)) {
    const path = join(cache, file.name);
    if (existsSync(path) && matches(await readFile(path), file)) continue;
    const bytes = await (localFolder ? readLocal(localFolder, file) : download(file));
    if (!matches(bytes, file)) {
      throw new InputError(`${file.name} does not have the expected SHA-256, ${file.sha256}. ${REPAIR}`);
    }
    await writeFile(partial, bytes);
    await rename(partial, path);
  }
  await copyFile(createRequire(import.meta.url).resolve(`onnxruntime-web/${runtimeFile.name}`), partial);
  await rename(partial, join(cache, runtimeFile.name));
  return cache;
}
