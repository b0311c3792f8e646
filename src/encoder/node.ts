import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../sandbox/input-error.ts';
import type { Embed } from '../../sandbox/selector/types.ts';
import { MODEL_FOLDER, modelFiles, runtimeFile } from './model.ts';
import { fetchModel, projectFolder } from './model-cache.ts';
import { createEncoder } from './onnx.ts';
import { cachingEmbed } from './vectors.ts';

/** The built site's copy serves an installed CLI; a checkout that has not been built fetches its own. */
async function modelFolder(): Promise<string> {
  const built = join(projectFolder, 'dist', MODEL_FOLDER);
  if (existsSync(join(built, runtimeFile.name))) return built;
  if (existsSync(join(projectFolder, 'node_modules', 'onnxruntime-web'))) return fetchModel();
  throw new InputError(`The sentence encoder is missing from ${built}. Run "npm run build" to put it there.`);
}

export async function loadUncachedEncoder(): Promise<Embed> {
  const folder = await modelFolder();
  return createEncoder({
    weights: await readFile(join(folder, modelFiles.weights.name)),
    tokenizer: await readFile(join(folder, modelFiles.tokenizer.name)),
    runtime: await readFile(join(folder, runtimeFile.name)),
  });
}

let encoder: Promise<Embed> | undefined;

/** The process's one encoder, which remembers each text's vector. */
export function loadEncoder(): Promise<Embed> {
  encoder ??= loadUncachedEncoder().then((encode) => cachingEmbed(encode));
  return encoder;
}
