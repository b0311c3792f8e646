import type { ShikiConfig } from 'astro';

/** For fenced code and for samples alike. */
export const highlighting = {
  themes: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
  defaultColor: false,
  transformers: [
    {
      // Lets the style sheet hang a wrapped line under its own indentation.
      line(node, number) {
        const indent = this.source.split('\n')[number - 1]?.search(/\S/) ?? 0;
        if (indent > 0) node.properties.style = `--indent:${indent}ch`;
      },
    },
  ],
} satisfies Partial<ShikiConfig>;
