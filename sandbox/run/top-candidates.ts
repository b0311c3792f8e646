import type { Selection } from '../selector/types.ts';

/** Keeps the likeliest tools, and the named ones wherever they rank. */
export function withTopCandidates(selection: Selection, count: number, names: string[] = []): Selection {
  const candidates = selection.candidates.filter(({ tool }, rank) => rank < count || names.includes(tool));
  return { ...selection, candidates };
}
