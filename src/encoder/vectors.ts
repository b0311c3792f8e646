import type { Embed } from '../../sandbox/selector/types.ts';

export const DIMENSIONS = 384;

/** A vector as one byte a dimension. Shipped and freshly computed vectors share this form, so they agree exactly. */
export type Encode = (text: string) => Promise<Int8Array>;

/** About 100 MB of vectors; past it the oldest are dropped. */
const CACHED_TEXTS = 60_000;
const HEADER_BYTES = 4;

export function quantise(vector: Float64Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Int8Array.from(vector, (value) => Math.round((value / largest) * 127));
}

function toUnit(vector: Int8Array): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return new Float32Array(vector).map((value) => value / length);
}

/** Encodes each text once, and never one that is in `known`. */
export function cachingEmbed(encode: Encode, known: Map<string, Int8Array> = new Map()): Embed {
  const cache = new Map<string, Promise<Float32Array>>();
  return (text) => {
    const cached = cache.get(text);
    if (cached) return cached;
    const vector = Promise.resolve(known.get(text) ?? encode(text)).then(toUnit);
    const [oldest] = cache.keys();
    if (oldest !== undefined && cache.size >= CACHED_TEXTS) cache.delete(oldest);
    cache.set(text, vector);
    return vector;
  };
}

/** The length of a JSON list of texts, the list, then their vectors in the same order. */
export function packVectors(vectors: Map<string, Int8Array>): Uint8Array {
  const texts = new TextEncoder().encode(JSON.stringify([...vectors.keys()]));
  const start = HEADER_BYTES + texts.length;
  const bytes = new Uint8Array(start + vectors.size * DIMENSIONS);
  new DataView(bytes.buffer).setUint32(0, texts.length);
  bytes.set(texts, HEADER_BYTES);
  for (const [index, vector] of [...vectors.values()].entries())
    bytes.set(vector, start + index * DIMENSIONS);
  return bytes;
}

export function unpackVectors(bytes: Uint8Array): Map<string, Int8Array> {
  const start = HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const texts: string[] = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER_BYTES, start)));
  const vectorAt = (index: number): Int8Array =>
    new Int8Array(bytes.buffer, bytes.byteOffset + start + index * DIMENSIONS, DIMENSIONS);
  return new Map(texts.map((text, index) => [text, vectorAt(index)]));
}
