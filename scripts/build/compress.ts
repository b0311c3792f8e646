import { globSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const gzipped = promisify(gzip);

/** Writes a gzipped copy beside each file worth compressing, for `serve` and for hosts that use them. */
export async function compress(): Promise<void> {
  for (const path of globSync('dist/**/*.{html,js,mjs,css,json,svg,xml,wasm,webmanifest}')) {
    await writeFile(`${path}.gz`, await gzipped(await readFile(path)));
  }
}
