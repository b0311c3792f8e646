import { limits } from '../limits.ts';
import type { ToolDefinition } from '../tools/definition.ts';
import { conceptsOf, subjectsOf, wordSet, wordsOf } from '../tools/lint/words.ts';
import { bareToolName } from '../tools/merge-servers.ts';
import { choicesOf, descriptionOf, type Parameter, parametersOf } from './arguments/parameters.ts';
import { memoised, textCache } from './memo.ts';
import { type Action, actionsOffered } from './text/actions.ts';
import { type Claim, type Reading, readDescription } from './text/description.ts';
import { type ToolNames, toolNamesOf } from './text/mentions.ts';
import { stemSet, stemsOf } from './text/words.ts';

/** What the selector reads in one definition. */
export interface Profile extends Reading {
  name: string;
  /** The name as words, without those that say nothing. Empty for a name such as `tool_2`. */
  label: string;
  /** The label and the claims as one text. */
  summary: string;
  /** The label and the first claim, which a long description would otherwise dilute. */
  lead: string;
  parameters: Parameter[];
  parameterText: string;
  vocabulary: ReadonlySet<string>;
  actions: Action[];
  /** From 0, for a description that names several particular things, to 1, for one that names none. */
  vagueness: number;
}

const MEANINGLESS =
  wordSet(`tool tools function func fn api handler helper util mcp op action thing foo bar baz qux alpha beta
  gamma delta one two three four first second`);
const SUBJECTS_OF_A_SPECIFIC_DESCRIPTION = 4;
const PADDING =
  stemSet(`handle process manage analyse deal help stuff thing information info data detail content various general
  useful tool work related operation request anything everything`);
/** "Sends an email" is short without being vague, so it counts as this share of "Handles email". */
const TERSE = 0.4;
const MAX_NAME_LENGTH = 200;

const labelOf = (name: string): string =>
  wordsOf(
    bareToolName(name)
      .slice(0, MAX_NAME_LENGTH)
      .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2'),
  )
    .map((word) => word.replace(/\d+$/, ''))
    .filter((word) => word.length > 1 && !/\d/.test(word) && !MEANINGLESS.has(word))
    .join(' ');

function describeParameter({ name, schema }: Parameter): string {
  const options = choicesOf(schema)
    .slice(0, 8)
    .filter((choice) => typeof choice === 'string');
  return [wordsOf(name).join(' '), descriptionOf(schema).slice(0, 60), ...options].join(' ').trim();
}

function readProfile({ name, description = '', input_schema }: ToolDefinition, names: ToolNames): Profile {
  const reading = readDescription(name, description, names);
  const label = labelOf(name);
  const statements = reading.claims.filter(({ kind }: Claim) => kind === 'statement').map(({ text }) => text);
  const summary = [label, statements.join(' ')].filter(Boolean).join(': ');
  const parameters = parametersOf(input_schema);
  const subjects = subjectsOf(conceptsOf(statements.join(' '))).length;
  const isTerse = subjects > 0 && !stemsOf(statements.join(' ')).some((stem) => PADDING.has(stem));
  return {
    ...reading,
    name,
    label,
    summary,
    lead: [label, statements[0]].filter(Boolean).join(': '),
    parameters,
    parameterText: parameters.slice(0, 12).map(describeParameter).join(', '),
    vocabulary: new Set([...stemsOf(summary), ...parameters.flatMap(({ nameStems }) => nameStems)]),
    actions: actionsOffered(label, statements[0] ?? ''),
    vagueness: Math.max(0, 1 - subjects / SUBJECTS_OF_A_SPECIFIC_DESCRIPTION) * (isTerse ? TERSE : 1),
  };
}

const CACHED_TOOLS = 3 * limits.tools;
const cachedProfile = textCache<Profile>(CACHED_TOOLS);
const identifiersIn = memoised(CACHED_TOOLS, (text) => [
  ...new Set(text.toLowerCase().match(/\w+(?:[.-]\w+)*/g)),
]);

/** A definition is read again only when it changes, or a tool that it mentions comes or goes. */
export function profilesOf(tools: ToolDefinition[]): Profile[] {
  const names = toolNamesOf(tools);
  return tools.map((tool) => {
    const neighbours = identifiersIn(tool.description ?? '').flatMap((word) => names.get(word) ?? []);
    const key = JSON.stringify([tool.name, tool.description, tool.input_schema, neighbours]);
    return cachedProfile(key, () => readProfile(tool, names));
  });
}
