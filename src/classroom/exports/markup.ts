import type { SafeHtml } from '../../content/markdown.ts';

/** XML or HTML in which all text has been escaped. */
export interface Markup {
  readonly text: string;
}

type Value = string | number | Markup | Markup[];

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const FORBIDDEN_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function textOf(value: Value): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  if (typeof value === 'object') return value.text;
  return String(value)
    .replace(FORBIDDEN_IN_XML, '')
    .replace(/[&<>"]/g, (character) => entities[character] ?? '');
}

/** A template that escapes whatever is put into it, unless that is markup already. */
export const markup = (template: TemplateStringsArray, ...values: Value[]): Markup => ({
  text: String.raw({ raw: template }, ...values.map(textOf)),
});

export const trusted = (html: SafeHtml): Markup => ({ text: html });

export const xmlDocument = (root: Markup): string => `<?xml version="1.0" encoding="UTF-8"?>\n${root.text}\n`;
