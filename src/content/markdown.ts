import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

export type SafeHtml = string & { readonly escaped: unique symbol };

/** Raw HTML stays text, script addresses are dropped, and images are off so that no text can cause a request. */
export const renderMarkdown = (markdown: string): SafeHtml =>
  micromark(markdown, {
    extensions: [gfmTable(), { disable: { null: ['labelStartImage'] } }],
    htmlExtensions: [gfmTableHtml()],
  }) as SafeHtml;

/** For one line of Markdown that sits inside a label or a sentence. */
export const renderInline = (markdown: string): SafeHtml =>
  renderMarkdown(markdown.trim()).replace(/^<p>((?:(?!<p>).)*)<\/p>$/s, '$1') as SafeHtml;
