import { InputError, messageOf } from '../../sandbox/input-error.ts';
import type { Embed, Embedding } from '../../sandbox/selector/types.ts';
import { openStore, urlOf } from './browser-store.ts';
import { DOWNLOAD_BYTES, modelFiles, runtimeFile, VECTORS_FILE } from './model.ts';
import { createEncoder } from './onnx.ts';
import { cachingEmbed, unpackEmbeddings } from './vectors.ts';

export interface DownloadOptions {
  onProgress?: (loadedBytes: number, totalBytes: number) => void;
  signal?: AbortSignal;
}

interface StoredFile {
  name: string;
  bytes: number;
}

async function readBody(
  response: Response,
  onBytes: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** The vectors of shipped content only save time, so the encoder works without them. */
function fetchVectors(baseUrl: string, signal?: AbortSignal): Promise<Map<string, Embedding>> {
  return fetch(urlOf(baseUrl, VECTORS_FILE), { signal })
    .then(async (response) => unpackEmbeddings(new Uint8Array(await response.arrayBuffer())))
    .catch(() => new Map());
}

/** `baseUrl` is the site's absolute address, ending in a slash: an inline worker has none of its own. */
export async function loadEncoder(
  baseUrl: string,
  { onProgress, signal }: DownloadOptions = {},
): Promise<Embed> {
  const store = await openStore();
  let loadedBytes = 0;

  async function load(file: StoredFile): Promise<Uint8Array> {
    const url = urlOf(baseUrl, file.name);
    const stored = await store?.match(url);
    const response = stored ?? (await fetch(url, { signal }));
    if (!response.ok) throw new Error(`${file.name} gave status ${response.status}`);
    const bytes = await readBody(response, (count) => {
      loadedBytes += count;
      onProgress?.(loadedBytes, DOWNLOAD_BYTES);
    });
    if (bytes.length !== file.bytes) throw new Error(`${file.name} is not the expected size`);
    // A full disk costs only another download on the next visit.
    if (!stored) await store?.put(url, new Response(bytes)).catch(() => undefined);
    return bytes;
  }

  try {
    const [weights, tokenizer, runtime, known] = await Promise.all([
      load(modelFiles.weights),
      load(modelFiles.tokenizer),
      load(runtimeFile),
      fetchVectors(baseUrl, signal),
    ]);
    return cachingEmbed(await createEncoder({ weights, tokenizer, runtime }), known);
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(
      `The sentence encoder could not be loaded: ${messageOf(error)}. Check your connection and try again. If you run this site yourself, run "npm run build" while online.`,
    );
  }
}
