import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { DIMENSIONS, type Encode, quantise } from './vectors.ts';

export interface EncoderFiles {
  weights: Uint8Array;
  tokenizer: Uint8Array;
  runtime: Uint8Array;
}

/** The model was trained on texts of this length, and its cost grows faster than the length. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 1000;

const tensorOf = (values: number[]): Tensor =>
  new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

function sumOfRows(states: Float32Array): Float64Array {
  const sum = new Float64Array(DIMENSIONS);
  for (let i = 0; i < states.length; i++) sum[i % DIMENSIONS] = (sum[i % DIMENSIONS] ?? 0) + (states[i] ?? 0);
  return sum;
}

/** Runs the model on one thread and one text at a time: batching changes the vectors. */
export async function createEncode(files: EncoderFiles): Promise<Encode> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = files.runtime;
  const session = await InferenceSession.create(files.weights);
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(files.tokenizer)), {});

  return async (text) => {
    const all: number[] = tokenizer.encode(text.slice(0, MAX_CHARACTERS)).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const { last_hidden_state } = await session.run({
      input_ids: tensorOf(ids),
      attention_mask: tensorOf(ids.map(() => 1)),
      token_type_ids: tensorOf(ids.map(() => 0)),
    });
    return quantise(sumOfRows(last_hidden_state?.data as Float32Array));
  };
}
