export type ThinkingType = 'adaptive' | 'enabled' | 'disabled' | 'between_tools';

export interface ModelProfile {
  id: string;
  name: string;
  line: string;
  /** Several rules begin at a generation: no prefill from 4.6, no sampling parameters from 4.7. */
  generation: number;
  /** Whether `tool_choice` may be `any` or `tool`. */
  forcing: boolean;
  thinking: ThinkingType[];
  /** A shorter prefix is not cached, and no error says so. */
  cacheMinimum: number;
  /** US dollars per million tokens; absent where we have no source. */
  price?: { input: number; output: number };
  /** Tokens in the hidden tool-use system prompt; absent where we have no source. */
  overhead?: { free: number; forced: number };
  /** When set, thinking can be disabled at these effort levels only. */
  disabledThinkingEfforts?: string[];
}

type Traits = Omit<ModelProfile, 'id' | 'name' | 'line' | 'generation'>;

const refusesForcing: Traits = { forcing: false, thinking: ['adaptive'], cacheMinimum: 512 };
const adaptive: Traits = { forcing: true, thinking: ['adaptive', 'disabled'], cacheMinimum: 512 };
const eitherThinking: Traits = { ...adaptive, thinking: ['adaptive', 'enabled', 'disabled'] };
const manual: Traits = { forcing: true, thinking: ['enabled', 'disabled'], cacheMinimum: 4096 };

const price = (input: number, output: number): Partial<Traits> => ({ price: { input, output } });
const overhead = (free: number, forced = free): Partial<Traits> => ({ overhead: { free, forced } });

function profile(name: string, traits: Traits, ...more: Partial<Traits>[]): ModelProfile {
  const [line = '', generation] = name.toLowerCase().split(' ');
  const id = `claude-${name.toLowerCase().replace(/[ .]/g, '-')}`;
  return Object.assign({ id, name: `Claude ${name}`, line, generation: Number(generation) }, traits, ...more);
}

/** As documented in January 2027, newest first. */
export const modelProfiles: ModelProfile[] = [
  profile('Opus 5.6', refusesForcing, price(4, 20)),
  profile('Sonnet 5.6', refusesForcing, price(2, 10)),
  profile('Fable 5.2', refusesForcing, price(8, 40)),
  profile('Mythos 5.2', refusesForcing),
  profile('Haiku 5.5', adaptive, price(0.1, 0.5), overhead(286, 406)),
  profile('Sonnet 5.5', refusesForcing, price(2, 10), overhead(286), {
    thinking: ['adaptive', 'between_tools'],
  }),
  profile('Opus 5.5', refusesForcing, price(4, 20), overhead(286)),
  profile('Fable 5.1', refusesForcing, price(10, 50)),
  profile('Mythos 5.1', refusesForcing),
  profile('Opus 5', adaptive, price(5, 25), overhead(286, 406), {
    disabledThinkingEfforts: ['low', 'medium', 'high'],
  }),
  profile('Sonnet 5', adaptive, price(2, 10), overhead(354, 474), { cacheMinimum: 1024 }),
  profile('Opus 4.8', adaptive, { cacheMinimum: 1024 }),
  profile('Opus 4.7', adaptive, { cacheMinimum: 2048 }),
  profile('Sonnet 4.6', eitherThinking, price(3, 15), overhead(497, 589), { cacheMinimum: 1024 }),
  profile('Opus 4.6', eitherThinking, { cacheMinimum: 4096 }),
  profile('Haiku 4.5', manual, price(1, 5), overhead(496, 588)),
];

/** Accepts dated snapshots, such as `claude-haiku-4-5-20251001`. */
export const findModel = (id: string): ModelProfile | undefined =>
  modelProfiles.find((model) => model.id === id.replace(/-\d{8}$/, ''));
