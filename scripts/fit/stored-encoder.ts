import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Embed, Embedding } from '../../sandbox/selector/types.ts';
import { projectFolder } from '../../src/encoder/model-cache.ts';
import { loadUncachedEncoder } from '../../src/encoder/node.ts';
import { packEmbeddings, unpackEmbeddings } from '../../src/encoder/vectors.ts';

/** Delete this file after a change to the encoder. */
const STORE = join(projectFolder, '.cache', 'fit-vectors.bin');

/** An encoder that keeps its vectors on disk, because encoding is most of the cost of a fit. */
export async function storedEncoder(): Promise<Embed> {
  const encode = await loadUncachedEncoder();
  const known = existsSync(STORE) ? unpackEmbeddings(readFileSync(STORE)) : new Map<string, Embedding>();
  process.on('exit', () => writeFileSync(STORE, packEmbeddings(known)));
  return async (text) => {
    const embedding = known.get(text) ?? (await encode(text));
    known.set(text, embedding);
    return embedding;
  };
}
