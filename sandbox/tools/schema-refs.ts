import { isObject, type JsonObject } from './json.ts';
import { childrenOf, subschemas, UNION_KEYWORDS } from './schema-walk.ts';

export type Resolve = (ref: string) => unknown;

const MAX_REF_HOPS = 32;
/** Keywords that apply a schema to the same value, so that a cycle through them never ends. */
const IN_PLACE_KEYWORDS: unknown[] = [...UNION_KEYWORDS, 'not', 'if', 'then', 'else', 'dependentSchemas'];

function followPointer(root: unknown, pointer: string): unknown {
  let value = root;
  for (const step of pointer.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Resolves pointers, anchors and ids within `root`. Nothing is ever fetched. */
export function resolverFor(root: unknown): Resolve {
  const named = new Map<unknown, unknown>([['', root]]);
  for (const { schema } of subschemas(root)) {
    if (typeof schema.$anchor === 'string') named.set(`#${schema.$anchor}`, schema);
    if (typeof schema.$id === 'string') named.set(schema.$id, schema);
  }
  return (ref) => {
    const [base, fragment = ''] = ref.split('#');
    const pointer = decodeFragment(fragment);
    const target =
      pointer === '' || pointer.startsWith('/') ? followPointer(named.get(base), pointer) : named.get(ref);
    return isObject(target) || typeof target === 'boolean' ? target : undefined;
  };
}

/** A schema with what its chain of `$ref`s says merged in, for reading its type or description. */
export function withRefsMerged(schema: JsonObject, resolve: Resolve): JsonObject {
  let merged = schema;
  let ref = schema.$ref;
  for (let hop = 0; typeof ref === 'string' && hop < MAX_REF_HOPS; hop++) {
    const target = resolve(ref);
    if (!isObject(target)) break;
    merged = { ...target, ...merged };
    ref = target.$ref;
  }
  return merged;
}

/**
 * Whether references lead round in a circle. `any` counts sound recursion too, such as a tree of nodes;
 * `endless` counts only circles that consume no input.
 */
export function hasRefCycle(root: unknown, kind: 'any' | 'endless'): boolean {
  const schemas = subschemas(root).map(({ schema }) => schema);
  if (!schemas.some((schema) => '$ref' in schema)) return false;
  const resolve = resolverFor(root);
  const targetsOf = (schema: JsonObject): JsonObject[] =>
    childrenOf(schema)
      .filter(([[keyword]]) => kind === 'any' || IN_PLACE_KEYWORDS.includes(keyword))
      .map(([, child]) => child)
      .concat(typeof schema.$ref === 'string' ? [resolve(schema.$ref)] : [])
      .filter(isObject);

  // Kahn's algorithm: it needs no recursion, so a long chain of references cannot exhaust the stack.
  const incoming = new Map(schemas.map((schema) => [schema, 0]));
  for (const schema of incoming.keys()) {
    for (const target of targetsOf(schema)) incoming.set(target, (incoming.get(target) ?? 0) + 1);
  }
  const free = [...incoming.keys()].filter((schema) => incoming.get(schema) === 0);
  for (const schema of free) {
    for (const target of targetsOf(schema)) {
      const left = (incoming.get(target) ?? 0) - 1;
      incoming.set(target, left);
      if (left === 0) free.push(target);
    }
  }
  return free.length < incoming.size;
}
