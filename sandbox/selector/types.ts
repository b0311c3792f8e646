import type { ToolDefinition } from '../tools/definition.ts';

/** One byte a dimension, so that every engine computes the same similarities. */
export interface Vector {
  values: Int8Array;
  norm: number;
}

/** A content word as it is meant in its sentence. */
export interface WordVector extends Vector {
  word: string;
  /** How much of the sentence's meaning it carries. */
  weight: number;
}

export interface Embedding extends Vector {
  words: WordVector[];
}

export type Embed = (text: string) => Promise<Embedding>;

export interface SelectionRequest {
  tools: ToolDefinition[];
  system?: string;
  prompt: string;
  /** Under `any`, some tool must be called. */
  mode: 'auto' | 'any';
  /** Whether two requests in one prompt may give two calls. True unless set. */
  parallel?: boolean;
  /** Tools already called for this prompt. A rule such as "call x first" is then met. */
  called?: string[];
}

/** A piece of the learner's text that moved a tool's score. */
export interface Evidence {
  source: 'name' | 'description' | 'parameter' | 'system';
  /** The tool whose definition holds the text; absent for the system prompt. */
  tool?: string;
  /** Quoted exactly, so that an editor can find and highlight it. */
  text: string;
  /** Positive attracts, negative repels. */
  weight: number;
  note: string;
}

export interface Candidate {
  tool: string;
  probability: number;
  evidence: Evidence[];
}

export interface PlannedCall {
  tool: string;
  input: Record<string, unknown>;
  /** Required parameters for which the prompt holds no value. `input` has placeholders for them. */
  missing: string[];
}

export interface Selection {
  /** The likeliest outcome; empty when the model would answer in text. */
  calls: PlannedCall[];
  /** Likeliest first. With `noCallProbability`, the probabilities add up to 1. */
  candidates: Candidate[];
  noCallProbability: number;
  tooClose: boolean;
  /** True when no encoder was available. */
  provisional: boolean;
  reason: string;
  rival?: string;
  suggestion?: string;
  /** System-prompt rules that overrode the descriptions or were not understood. */
  ruleNotes: string[];
}
