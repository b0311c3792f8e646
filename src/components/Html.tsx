import type { ReactElement } from 'react';
import type { SafeHtml } from '../content/markdown.ts';

interface Props {
  html: SafeHtml;
  as?: 'div' | 'span';
  className?: string;
}

export function Html({ html, as: Tag = 'div', className = 'flow' }: Props): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: only the escaping Markdown renderer makes SafeHtml
  return <Tag className={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
