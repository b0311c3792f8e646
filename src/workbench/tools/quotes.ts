import type { Evidence } from '../../../sandbox/selector/types.ts';
import type { Quote } from '../editor/highlights.ts';

/** The evidence that lies in one tool's definition or, without a name, in the system prompt. */
export const quotesIn = (evidence: Evidence[], tool?: string): Quote[] =>
  evidence
    .filter((piece) =>
      tool === undefined ? piece.source === 'system' : piece.source !== 'system' && piece.tool === tool,
    )
    .map(({ text, weight }) => ({ text, tone: weight < 0 ? 'repels' : 'attracts' }));
