import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { select } from '../sandbox/selector/select.ts';
import type { Embedding } from '../sandbox/selector/types.ts';
import type { Workspace } from '../sandbox/workspace.ts';
import { MODEL_FOLDER, VECTORS_FILE } from '../src/encoder/model.ts';
import { loadUncachedEncoder } from '../src/encoder/node.ts';
import { cachingEmbed, packEmbeddings } from '../src/encoder/vectors.ts';

/** Runs the selector over shipped workspaces and stores every vector that it asked for, so first results are quick. */
export async function writeVectors(distFolder: string, workspaces: Workspace[]): Promise<void> {
  const encode = await loadUncachedEncoder();
  const vectors = new Map<string, Embedding>();
  const embed = cachingEmbed(async (text) => {
    const vector = await encode(text);
    vectors.set(text, vector);
    return vector;
  });
  for (const { tools, system, prompts } of workspaces) {
    for (const { text } of prompts) await select({ tools, system, prompt: text, mode: 'auto' }, embed);
  }
  await mkdir(join(distFolder, MODEL_FOLDER), { recursive: true });
  await writeFile(join(distFolder, MODEL_FOLDER, VECTORS_FILE), packEmbeddings(vectors));
}
