import type Anthropic from '@anthropic-ai/sdk';

export interface TokenUsage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export const noUsage: TokenUsage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export const addUsage = (a: TokenUsage, b: TokenUsage): TokenUsage => ({
  input: a.input + b.input,
  output: a.output + b.output,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
});

const usageOf = ({ usage }: Anthropic.Message): TokenUsage => ({
  input: usage.input_tokens,
  output: usage.output_tokens,
  cacheRead: usage.cache_read_input_tokens ?? 0,
  cacheWrite: usage.cache_creation_input_tokens ?? 0,
});

export const totalUsage = (exchanges: { response?: Anthropic.Message }[]): TokenUsage =>
  exchanges.flatMap(({ response }) => (response ? usageOf(response) : [])).reduce(addUsage, noUsage);

/** The API counts cached input apart from the rest. */
export const allInput = ({ input, cacheRead, cacheWrite }: TokenUsage): number =>
  input + cacheRead + cacheWrite;
