import type { ToolDefinition } from '../tools/definition.ts';

/** Turns one text into a unit vector. */
export type Embed = (text: string) => Promise<Float32Array>;

export interface SelectionRequest {
  tools: ToolDefinition[];
  system?: string;
  prompt: string;
  /** Under `any`, some tool must be called. */
  mode: 'auto' | 'any';
  parallel?: boolean;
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
  /** Required parameters for which the prompt holds no value. */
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
