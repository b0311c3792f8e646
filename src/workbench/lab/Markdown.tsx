import { memo, type ReactElement } from 'react';
import { Html } from '../../components/Html.tsx';
import { renderInline, renderMarkdown } from '../../content/markdown.ts';

interface Props {
  text: string;
  inline?: boolean;
  className?: string;
}

/** Rendered in the browser, because an instructor's lab never passes through the build. */
export const Markdown = memo(
  ({ text, inline, className }: Props): ReactElement =>
    inline ? (
      <Html as="span" html={renderInline(text)} className={className ?? ''} />
    ) : (
      <Html html={renderMarkdown(text)} className={className} />
    ),
);
