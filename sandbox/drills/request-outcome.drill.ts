import { requestError } from '../api/check-request.ts';
import { type ModelProfile, modelProfiles } from '../api/models.ts';
import { pick, type Random, shuffled } from '../random.ts';
import type { Drill } from './drill.ts';

const situations = [
  { tools: ['lookup_order', 'issue_refund'], prompt: 'Where is order 4417?' },
  { tools: ['search_papers', 'fetch_paper'], prompt: 'Thanks, that is all for today.' },
  { tools: ['extract_invoice', 'extract_receipt'], prompt: 'Invoice 882 from Calder Paper, total £410.' },
  { tools: ['run_tests', 'open_pull_request'], prompt: 'What does a flaky test mean?' },
] as const;

const outcomes = {
  error: {
    text: 'A 400 error, before any model reads the request',
    when: 'the request breaks one of the API’s rules',
  },
  auto: { text: 'Text, a call or both, as the model sees fit', when: '`tool_choice` is `auto`' },
  any: {
    text: 'A call to a tool of the model’s choosing, with no text before it',
    when: '`tool_choice` is `any`',
  },
  tool: {
    text: 'A call to the tool that the request names, with no text before it',
    when: '`tool_choice` is `tool`',
  },
  none: { text: 'Text alone, even if a tool would help', when: '`tool_choice` is `none`' },
};

const thinkingWords = { adaptive: 'adaptive', enabled: 'manual (`enabled`)' };

function describe({ id, forcing, thinking }: ModelProfile): string {
  const kinds = thinking.flatMap((type) =>
    type === 'adaptive' || type === 'enabled' ? thinkingWords[type] : [],
  );
  return `\`${id}\` ${forcing ? 'accepts' : 'refuses'} forced tool use and supports ${kinds.join(' and ')} thinking.`;
}

function pickChoice([first, second]: readonly [string, string], random: Random): string | { type: string } {
  const single = { disable_parallel_tool_use: true };
  const sound = [
    { type: 'auto' },
    { type: 'auto', ...single },
    { type: 'any' },
    { type: 'any', ...single },
    { type: 'tool', name: first },
    { type: 'tool', name: second },
    { type: 'none' },
  ];
  const faulty = ['any', { type: 'tool', name: `${first}_v2` }, { type: 'none', ...single }];
  return pick<(typeof sound | typeof faulty)[number]>(random() < 0.15 ? faulty : sound, random);
}

function pickThinking({ thinking }: ModelProfile, random: Random): object | undefined {
  const type = pick(thinking, random);
  if (type === 'enabled') return { type, budget_tokens: 2048 };
  return type === 'adaptive' ? { type } : undefined;
}

const drill: Drill = {
  title: 'What does this request return?',
  task: '2.3',
  lesson: 'tool-choice#modes',
  generate(random) {
    const { tools, prompt } = pick(situations, random);
    const forcing = random() < 0.8;
    const model = pick(
      modelProfiles.filter((profile) => profile.price && profile.forcing === forcing),
      random,
    );
    const choice = pickChoice(tools, random);
    const shown = { model: model.id, thinking: pickThinking(model, random), tool_choice: choice };
    const error = requestError({
      ...shown,
      max_tokens: 4096,
      tools: tools.map((name) => ({ name, input_schema: { type: 'object' } })),
      messages: [{ role: 'user', content: prompt }],
    });
    const key = error || typeof choice === 'string' ? 'error' : choice.type;
    const here = error
      ? `The API refuses this request: \`\` ${error.message} \`\``
      : 'This request is valid.';
    const settings = Object.entries(shown).flatMap(([name, value]) =>
      value ? `  "${name}": ${JSON.stringify(value)}` : [],
    );
    return {
      stem: [
        `A request declares two valid tools, \`${tools[0]}\` and \`${tools[1]}\`, and the user says “${prompt}” Its other settings are:`,
        `\`\`\`json\n{\n${settings.join(',\n')}\n}\n\`\`\``,
        `${describe(model)} What comes back?`,
      ].join('\n\n'),
      options: shuffled(Object.entries(outcomes), random).map(([id, { text, when }]) => ({
        id,
        text,
        correct: id === key,
        why: `That happens when ${when}${id === 'error' ? '' : ' in a valid request'}. ${id === key || id === 'error' || error ? here : 'This request sets something else.'}`,
      })),
    };
  },
};

export default drill;
