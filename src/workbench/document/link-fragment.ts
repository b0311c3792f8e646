import { InputError } from '../../../sandbox/input-error.ts';
import { assertSize, readJson } from '../../../sandbox/read-json.ts';

/** JSON, compressed and in URL-safe Base64. Browsers send no fragment to a server. */
export async function packFragment(value: unknown, what: string): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  assertSize(json.size, what);
  const compressed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(compressed), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function decompress(fragment: string, what: string): Promise<string> {
  const binary = atob(fragment.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const withinLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      assertSize(size, what);
      output.enqueue(chunk);
    },
  });
  const text = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(withinLimit);
  // A browser reports any failure of the stream as a failed fetch, so the size is checked again.
  return new Response(text).text().finally(() => assertSize(size, what));
}

/** `what` starts the error message, as in "The link". */
export async function unpackFragment(fragment: string, what: string): Promise<unknown> {
  const json = await decompress(fragment, what).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(`${what} is damaged or was cut short. Ask for it again, and copy all of it.`);
  });
  return readJson(json, what);
}
