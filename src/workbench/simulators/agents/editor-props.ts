import type { AgentsSetup } from '../../../../sandbox/agents/schema.ts';

export interface EditorProps {
  setup: AgentsSetup;
  onChange(setup: AgentsSetup): void;
  /** Whether a dotted path within the setup, such as `options.tools`, may be edited. */
  allows(path: string): boolean;
}
