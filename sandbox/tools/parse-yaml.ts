import { type Document, isAlias, isCollection, isScalar, parseDocument, visit } from 'yaml';
import { limits } from '../limits.ts';
import { repeatedKey, SPECIAL_SPACE, TOO_DEEP } from './parse-jsonc.ts';
import type { Fail } from './text-error.ts';

const CAUSES: Record<string, string> = {
  MULTIPLE_DOCS: 'a second YAML document starts here. Put everything in one.',
  BLOCK_AS_IMPLICIT_KEY: 'this is not valid YAML. Check the indentation, and quote text that contains ": ".',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** The library's own check for repeated keys is quadratic, and does not name the key. */
function checkNodes(yaml: Document, fail: Fail): void {
  const anchors = new Set<string>();
  visit(yaml, {
    Node(_, node, ancestors) {
      const offset = node.range?.[0] ?? 0;
      if (isAlias(node) && !anchors.has(node.source))
        fail(offset, `no anchor &${node.source} comes before this alias.`);
      if (node.anchor) anchors.add(node.anchor);
      if (!isCollection(node)) return;
      if (ancestors.filter(isCollection).length >= limits.nesting) fail(offset, TOO_DEEP);
      const keys = new Set<string>();
      for (const item of node.items) {
        const key = item instanceof Object && 'key' in item ? item.key : undefined;
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        if (keys.has(String(key.value))) fail(key.range?.[0] ?? offset, repeatedKey(String(key.value)));
        keys.add(String(key.value));
      }
    },
  });
}

/** Aliases share one value, so a small file can stand for a huge or endless one. This copies within the limits. */
function expandAliases(root: unknown, fail: Fail): unknown {
  let size = 0;
  const copy = (value: unknown, depth: number): unknown => {
    size += typeof value === 'string' ? value.length + 1 : 2;
    if (size > limits.fileBytes)
      fail(0, `YAML aliases expand past the limit of ${limits.fileBytes / 2 ** 20} MB.`);
    if (typeof value !== 'object' || value === null) return value;
    if (depth > limits.nesting) fail(0, `through its YAML aliases, ${TOO_DEEP}`);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        size += key.length;
        return [key, copy(item, depth + 1)];
      }),
    );
  };
  return copy(root, 1);
}

export function parseYaml(text: string, fail: Fail): unknown {
  const yaml = parseDocument(text, {
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    schema: 'core',
    resolveKnownTags: false,
    stringKeys: true,
  });
  const problem = yaml.errors[0] ?? yaml.warnings[0];
  const hardSpace = problem ? text.search(/(?<=^|[: -])\u00a0/m) : -1;
  if (hardSpace !== -1) fail(hardSpace, SPECIAL_SPACE);
  if (problem) fail(problem.pos[0], CAUSES[problem.code] ?? `this is not valid YAML. ${problem.message}.`);
  checkNodes(yaml, fail);
  let value: unknown;
  try {
    value = yaml.toJS({ maxAliasCount: limits.tools * 5 });
  } catch (error) {
    const cause =
      error instanceof ReferenceError ? 'they expand past the limit' : 'a "<<" merge is not of a map';
    fail(0, `the YAML aliases cannot be used: ${cause}. Write the values out.`);
  }
  return expandAliases(value, fail);
}
