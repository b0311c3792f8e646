/** One arrow in the diagram of a run. */
export interface Message {
  from: string;
  to: string;
  text: string;
  /** Set on a tool call or result, which is shown as code. */
  isCode?: boolean;
  isError?: boolean;
}
