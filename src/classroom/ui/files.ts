import { assertSize } from '../../../sandbox/read-json.ts';
import { download } from '../../components/download.ts';
import { href } from '../../site.ts';

export const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export async function bytesWithinLimit(file: File): Promise<Uint8Array> {
  assertSize(file.size, file.name);
  return bytesOf(file);
}

export const textOf = async (file: File): Promise<string> =>
  new TextDecoder().decode(await bytesWithinLimit(file));

export const downloadJson = (name: string, value: unknown): void =>
  download(name, `${JSON.stringify(value, null, 1)}\n`);

export async function fetchSiteFile(path: string): Promise<Uint8Array> {
  const response = await fetch(href(path)).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be loaded. Check the connection and try again.`);
  return new Uint8Array(await response.arrayBuffer());
}
