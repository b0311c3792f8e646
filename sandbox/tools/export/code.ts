import { CURRENT_VERSION } from '../../api/rules/settings.ts';
import { isObject } from '../json.ts';

export type CodeLanguage = 'typescript' | 'python' | 'curl';

/** JSON's string syntax is also TypeScript's and Python's. Hidden characters are escaped so that they show. */
const stringLiteral = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

interface Syntax {
  indent: string;
  key: (key: string) => string;
  constant: (value: unknown) => string;
}

const PYTHON_CONSTANTS = new Map<unknown, string>([
  [true, 'True'],
  [false, 'False'],
  [null, 'None'],
]);
const PYTHON: Syntax = {
  indent: '    ',
  key: stringLiteral,
  constant: (value) => PYTHON_CONSTANTS.get(value) ?? String(value),
};
const TYPESCRIPT: Syntax = {
  indent: '  ',
  // Unless it is computed, the key "__proto__" sets an object literal's prototype.
  key: (key) => (key === '__proto__' ? '["__proto__"]' : /^[a-z_]\w*$/i.test(key) ? key : stringLiteral(key)),
  constant: String,
};

function literal(value: unknown, syntax: Syntax, margin = ''): string {
  const inner = margin + syntax.indent;
  const block = (open: string, items: string[], close: string): string =>
    items.length === 0
      ? open + close
      : `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${margin}${close}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => literal(item, syntax, inner));
    return value.some((item) => typeof item === 'object') ? block('[', items, ']') : `[${items.join(', ')}]`;
  }
  if (isObject(value)) {
    const entries = Object.entries(value).map(
      ([key, item]) => `${syntax.key(key)}: ${literal(item, syntax, inner)}`,
    );
    return block('{', entries, '}');
  }
  return typeof value === 'string' ? stringLiteral(value) : syntax.constant(value);
}

const typescript = (request: object): string => `import Anthropic from "@anthropic-ai/sdk";

// Reads ANTHROPIC_API_KEY. Set ANTHROPIC_BASE_URL to use \`toolwright serve\` instead.
const client = new Anthropic();

const message = await client.messages.create(${literal(request, TYPESCRIPT)});

console.log(JSON.stringify(message.content, null, 2));
`;

function python(request: object): string {
  const keywords = Object.entries(request).map(
    ([key, value]) => `${PYTHON.indent}${key}=${literal(value, PYTHON, PYTHON.indent)},\n`,
  );
  return `import anthropic

# Reads ANTHROPIC_API_KEY. Set ANTHROPIC_BASE_URL to use \`toolwright serve\` instead.
client = anthropic.Anthropic()

message = client.messages.create(
${keywords.join('')})

print(message.content)
`;
}

// The shell expands nothing in a quoted here-document, and no line of JSON can equal its delimiter.
const curl = (
  request: object,
): string => `curl "\${ANTHROPIC_BASE_URL:-https://api.anthropic.com}/v1/messages" \\
  --header "x-api-key: $ANTHROPIC_API_KEY" \\
  --header "anthropic-version: ${CURRENT_VERSION}" \\
  --header "content-type: application/json" \\
  --data-binary @- <<'REQUEST'
${JSON.stringify(request, null, 2)}
REQUEST
`;

const WRITERS: Record<CodeLanguage, (request: object) => string> = { typescript, python, curl };

/** A program that sends this Messages API request body. The key comes from the environment. */
export const requestCode = (language: CodeLanguage, request: object): string =>
  WRITERS[language](JSON.parse(JSON.stringify(request)));
