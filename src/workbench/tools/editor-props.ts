import type { Evidence } from '../../../sandbox/selector/types.ts';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import type { PanelProps } from '../simulators/panel-props.ts';

/** A request to bring a tool into view. Each request is a new object. */
export interface Reveal {
  tool: string;
}

export interface EditorProps extends PanelProps {
  findings: Finding[];
  /** The sentences to highlight. */
  evidence: Evidence[];
  reveal?: Reveal;
}
