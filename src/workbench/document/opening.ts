import { fromShared, type SandboxDocument, toShared } from './formats.ts';
import { listSaved, loadSaved } from './library.ts';
import { packFragment, unpackFragment } from './link-fragment.ts';
import { fetchStarter, playHref, type Starter, starterHref, starterNamedIn } from './starters.ts';

/** A document to show. Without an `id` it is a copy, saved as a new workspace when it is first edited. */
export interface Opening {
  document: SandboxDocument;
  id?: string;
  /** A line about where it came from or what to try. */
  note?: string;
  /** The query that opens it again, when it is not saved. */
  query?: string;
}

const SHARE_MARK = '#share=';

export const openingOf = ({ kind, id, title, summary, workspace }: Starter): Opening => ({
  document: { name: title, workspace },
  note: summary,
  query: `?${kind}=${id}`,
});

export const isShareLink = ({ hash }: Location): boolean => hash.startsWith(SHARE_MARK);

export async function shareLink(document: SandboxDocument): Promise<string> {
  const fragment = await packFragment(toShared(document), 'The workspace');
  return new URL(playHref('selection') + SHARE_MARK + fragment, location.href).href;
}

/** What the address asks for or, when it asks for nothing, the workspace that was last edited. */
export async function openingAt(address: Location): Promise<Opening | undefined> {
  if (isShareLink(address)) {
    const shared = await unpackFragment(address.hash.slice(SHARE_MARK.length), 'The link');
    const note = 'Opened from a link. Your first edit saves it as a new workspace, beside your others.';
    return { document: fromShared(shared, 'The link'), note };
  }
  const starterName = starterNamedIn(address.search);
  if (starterName) {
    const starter = await fetchStarter(starterName);
    if (starter.simulator === 'selection') return openingOf(starter);
    address.replace(starterHref(starter));
    return undefined;
  }
  const id = new URLSearchParams(address.search).get('workspace') ?? (await listSaved())[0]?.id;
  return id === undefined ? undefined : { id, document: await loadSaved(id) };
}
