import { limits } from '../../sandbox/limits.ts';
import { textCache } from '../../sandbox/selector/memo.ts';
import type { Embed, Embedding, Vector } from '../../sandbox/selector/types.ts';
import { DIMENSIONS, vectorOf } from '../../sandbox/selector/vectors.ts';

/** Room for the largest workspace with long descriptions. With less, every prompt would encode it again. */
const CACHED_TEXTS = 25 * limits.tools;
const HEADER_BYTES = 4;

type IndexEntry = [text: string, words: [word: string, weight: number][]];

/** Encodes each text once, and never one that is in `known`. */
export function cachingEmbed(encode: Embed, known: Map<string, Embedding> = new Map()): Embed {
  const cache = textCache<Promise<Embedding>>(CACHED_TEXTS);
  return (text) => cache(text, async () => known.get(text) ?? encode(text));
}

/** The length of a JSON index of texts and their words, the index, then every vector in the same order. */
export function packEmbeddings(embeddings: Map<string, Embedding>): Uint8Array {
  const entries = [...embeddings].map(
    ([text, { words }]): IndexEntry => [text, words.map(({ word, weight }) => [word, weight])],
  );
  const index = new TextEncoder().encode(JSON.stringify(entries));
  const vectors = [...embeddings.values()].flatMap((embedding) => [embedding, ...embedding.words]);
  const start = HEADER_BYTES + index.length;
  const bytes = new Uint8Array(start + vectors.length * DIMENSIONS);
  new DataView(bytes.buffer).setUint32(0, index.length);
  bytes.set(index, HEADER_BYTES);
  for (const [position, { values }] of vectors.entries()) bytes.set(values, start + position * DIMENSIONS);
  return bytes;
}

export function unpackEmbeddings(bytes: Uint8Array): Map<string, Embedding> {
  let end = HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const entries: IndexEntry[] = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER_BYTES, end)));
  function nextVector(): Vector {
    end += DIMENSIONS;
    return vectorOf(new Int8Array(bytes.buffer, bytes.byteOffset + end - DIMENSIONS, DIMENSIONS));
  }
  return new Map(
    entries.map(([text, words]) => [
      text,
      { ...nextVector(), words: words.map(([word, weight]) => ({ ...nextVector(), word, weight })) },
    ]),
  );
}
