import { InputError } from '../../../sandbox/input-error.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { href } from '../../site.ts';

export interface StarterName {
  kind: 'preset' | 'lab';
  id: string;
}

/** A workspace that the site ships: a preset, or the state in which a lab begins. */
export interface Starter extends StarterName {
  title: string;
  summary: string;
  simulator: Lab['simulator'];
  workspace: Workspace;
}

export type StarterCard = Omit<Starter, 'workspace'>;

export const slugOf = (simulator: Lab['simulator']): string =>
  simulator.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const playHref = (simulator: Lab['simulator']): string =>
  href(simulator === 'selection' ? 'sandbox/' : `sandbox/${slugOf(simulator)}/`);

export const starterHref = ({ simulator, kind, id }: StarterCard): string =>
  `${playHref(simulator)}?${kind}=${id}`;

/** The starter that an address names with `?preset=` or `?lab=`. */
export function starterNamedIn(search: string): StarterName | undefined {
  const query = new URLSearchParams(search);
  const kind = (['preset', 'lab'] as const).find((key) => query.has(key));
  return kind && { kind, id: query.get(kind) ?? '' };
}

export async function fetchStarter({ kind, id }: StarterName): Promise<Starter> {
  const starters: Starter[] = await fetch(href('data/starters.json'))
    .then((response) => response.json())
    .catch(() => {
      throw new InputError('The examples could not be loaded. Check your connection and reload the page.');
    });
  const starter = starters.find((other) => other.kind === kind && other.id === id);
  if (!starter)
    throw new InputError(`There is no ${kind} called "${id}". Choose one of the examples instead.`);
  return starter;
}
