import { listOf } from '../tools/wording.ts';
import type { Features } from './features.ts';
import { mean, sum } from './maths.ts';
import type { Ranked } from './rank.ts';
import type { Push } from './rules/apply.ts';
import type { Evidence } from './types.ts';

type Feature = keyof Features;

const DESCRIPTION: Feature[] = [
  'summary',
  'verbatim',
  'bestClaim',
  'claimCovered',
  'promptCovered',
  'sharedWords',
  'ownWords',
  'vagueness',
];
const NAME: Feature[] = [
  'nameCovered',
  'nameSpelt',
  'nameWeakestWord',
  'sameAction',
  'wrongAction',
  'wrongVerb',
  'unaskedChange',
];
const PARAMETERS: Feature[] = [
  'parameters',
  'valuesUsed',
  'optionNamed',
  'valuesMissing',
  'valuesGuessed',
  'textComposed',
];
/** In log-odds: smaller effects are not worth a learner's attention. */
const NOTICEABLE = 0.15;

function descriptionNote({ claim, features }: Ranked, attracts: boolean): string {
  if (claim?.kind === 'keywords')
    return 'A list of keywords counts for less than a sentence that says what the tool does.';
  if (attracts)
    return claim?.kind === 'example'
      ? 'This example comes closest to the request.'
      : 'This sentence comes closest to the request.';
  return features.vagueness >= 0.75
    ? 'This says too little to match a request.'
    : 'This is its closest sentence, and other tools come closer.';
}

function nameNote({ features, tool }: Ranked, attracts: boolean): string {
  if (!attracts)
    return features.wrongAction
      ? 'It offers another kind of action than the one asked for.'
      : 'Other tools’ names come closer to the request.';
  if (features.nameSpelt > 0) return 'The name shares a word with the request.';
  if (features.sameAction) return 'It offers the kind of action that was asked for.';
  return tool.label
    ? 'The name is nearer in meaning to the request than the average name here.'
    : 'The name says nothing, so the description speaks for it.';
}

function parameterEvidence({ filling, tool }: Ranked, attracts: boolean): Pick<Evidence, 'text' | 'note'> {
  const [missing] = filling.missing;
  if (!attracts && missing !== undefined)
    return { text: missing, note: `The request has no value for ${listOf(filling.missing)}.` };
  const [matched] = filling.matches.keys();
  const text = (matched ?? tool.profile.parameters[0])?.name ?? '';
  if (!attracts) return { text, note: 'Other tools’ parameters suit the request better.' };
  return {
    text,
    note: matched
      ? 'The request has a value that fits this parameter.'
      : 'The parameters suit the request better than the average tool’s.',
  };
}

/** Splits each tool's score among the texts that earned it, measured against the average tool on offer. */
export function evidenceReader(
  all: Ranked[],
  weights: Features,
  pushes: Push[],
): (item: Ranked) => Evidence[] {
  const contribution = ({ features }: Ranked, group: Feature[]): number =>
    sum(group.map((name) => features[name] * weights[name]));
  const relativeTo = (group: Feature[]): ((item: Ranked) => number) => {
    const average = all.length > 1 ? mean(all.map((item) => contribution(item, group))) : 0;
    return (item) => contribution(item, group) - average;
  };
  const [ofDescription, ofName, ofParameters] = [
    relativeTo(DESCRIPTION),
    relativeTo(NAME),
    relativeTo(PARAMETERS),
  ];
  const pushOn = new Map(pushes.map((push) => [push.tool, push]));

  return (item) => {
    const tool = item.tool.profile.name;
    const [description, name, parameters] = [ofDescription(item), ofName(item), ofParameters(item)];
    const { claim, disownedBy, redirectedBy } = item;
    const push = pushOn.get(tool);
    const ownName = claim ? name : name + description;
    const evidence: (Evidence | undefined)[] = [
      claim && {
        source: 'description',
        tool,
        text: claim.quote,
        weight: description,
        note: descriptionNote(item, description > 0),
      },
      {
        source: 'name',
        tool,
        text: tool,
        weight: ownName,
        note: nameNote(item, ownName > 0),
      },
      { source: 'parameter', tool, weight: parameters, ...parameterEvidence(item, parameters > 0) },
      disownedBy && {
        source: 'description',
        tool: disownedBy.tool,
        text: disownedBy.quote,
        weight: contribution(item, ['disowned']),
        note: `This says that the job is not for ${tool}.`,
      },
      redirectedBy && {
        source: 'description',
        tool: redirectedBy.tool,
        text: redirectedBy.quote,
        weight: contribution(item, ['redirected']),
        note: `This sends the job to ${tool}.`,
      },
      push && {
        source: 'system',
        text: push.rule.quote,
        weight: push.weight,
        note: `The system prompt ${push.weight > 0 ? 'asks for' : 'forbids'} ${tool}.`,
      },
    ];
    const shown = evidence
      .filter((piece) => piece !== undefined)
      .filter(({ text }) => text !== '')
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    return shown.filter(({ weight }, index) => index === 0 || Math.abs(weight) >= NOTICEABLE);
  };
}
