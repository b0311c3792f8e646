import { expect, test } from 'vitest';
import { renderInline, renderMarkdown } from './markdown.ts';

test.for([
  '<img src=x onerror=alert(1)>',
  '<script>alert(1)</script>',
  '![x](https://example.test/x.png)',
  '[x](javascript:alert(1))',
])('%s can neither run nor fetch', (text) => {
  expect(renderMarkdown(text)).not.toMatch(/<img|<script|href="javascript/);
});

test('one line loses its paragraph, and two keep theirs', () => {
  expect(renderInline('Use `any`\n')).toBe('Use <code>any</code>');
  expect(renderInline('a\n\nb')).toBe('<p>a</p>\n<p>b</p>');
});
