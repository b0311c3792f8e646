import { href, issuesUrl } from '../../site.ts';

export const reportHref = (id: string): string =>
  issuesUrl
    ? `${issuesUrl}?${new URLSearchParams({ title: `Problem with question ${id}` })}`
    : href(`questions/${id}/#report`);
