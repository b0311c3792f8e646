import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { factById } from '../../../src/content/facts.ts';
import { rules } from './rules.ts';

const manual = readFileSync('docs/lint.md', 'utf8');

test.each(rules)(
  '$name is in the manual, and cites facts that exist',
  ({ name, severity, dimension, facts }) => {
    expect(manual).toContain(`| \`${name}\` | ${severity} | ${dimension} |`);
    expect(facts.map((id) => factById(id).id)).toEqual(facts);
  },
);
