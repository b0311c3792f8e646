import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { mean } from '../../sandbox/selector/maths.ts';
import { isGrammar } from '../../sandbox/selector/text/words.ts';
import type { Embed, WordVector } from '../../sandbox/selector/types.ts';
import { DIMENSIONS, pooled } from '../../sandbox/selector/vectors.ts';

export interface EncoderFiles {
  weights: Uint8Array;
  tokenizer: Uint8Array;
  runtime: Uint8Array;
}

/** The model was trained on texts of this length, and its cost grows faster than the length. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 1000;

/** Keeps the closing token, which the model expects. */
const truncated = <T>(items: T[]): T[] =>
  items.length > MAX_TOKENS ? [...items.slice(0, MAX_TOKENS - 1), ...items.slice(-1)] : items;

const tensorOf = (values: number[]): Tensor =>
  new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

const lengthOf = (row: Float32Array): number =>
  Math.sqrt(row.reduce((total, value) => total + value * value, 0));

/** Joins word pieces ("re", "##fund") into words. The model gives longer vectors to words that matter more. */
function wordVectors(tokens: string[], rows: Float32Array[]): WordVector[] {
  const words: { word: string; rows: Float32Array[] }[] = [];
  for (const [index, row] of rows.entries()) {
    const token = tokens[index] ?? '';
    const previous = words.at(-1);
    if (previous && token.startsWith('##')) {
      previous.word += token.slice(2);
      previous.rows.push(row);
    } else words.push({ word: token, rows: [row] });
  }
  return words
    .filter(({ word }) => /^\p{L}+$/u.test(word) && !isGrammar(word))
    .map(({ word, rows }) => ({ ...pooled(rows), word, weight: Math.round(10 * mean(rows.map(lengthOf))) }));
}

/** Runs the model on one thread and one text at a time: batching changes the vectors. */
export async function createEncoder(files: EncoderFiles): Promise<Embed> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = files.runtime;
  const session = await InferenceSession.create(files.weights);
  env.wasm.wasmBinary = undefined;
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(files.tokenizer)), {});

  return async (text) => {
    const encoded = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    const ids = truncated<number>(encoded.ids);
    const { last_hidden_state } = await session.run({
      input_ids: tensorOf(ids),
      attention_mask: tensorOf(ids.map(() => 1)),
      token_type_ids: tensorOf(ids.map(() => 0)),
    });
    const states = last_hidden_state?.data as Float32Array;
    const rows = ids.map((_, index) => states.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS));
    return { ...pooled(rows), words: wordVectors(truncated(encoded.tokens), rows) };
  };
}
