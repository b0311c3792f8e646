import { href } from '../../site.ts';

export const editHref = (id: string): string => href(`teach/assign/?id=${id}`);
export const gradeHref = (id: string): string => href(`teach/grade/?id=${id}`);
export const previewHref = (id: string): string => href(`assignment/?preview=${id}`);
export const builderHref = (id: string): string => href(`teach/lab/?id=${id}`);

/** An editable copy of a ready assignment, and the short address of the original. */
export const adaptHref = (id: string): string => href(`teach/assign/?from=${id}`);
export const readyHref = (id: string): string => href(`assignment/?ready=${id}`);
