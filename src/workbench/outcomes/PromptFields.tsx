import type { ReactElement } from 'react';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import type { PromptCase } from '../../../sandbox/workspace.ts';
import { ProseField } from '../editor/ProseField.tsx';
import { ToolSelect } from '../tools/ToolSelect.tsx';

interface Props {
  prompt: PromptCase;
  tools: ToolDefinition[];
  onChange(prompt: PromptCase): void;
}

// No valid tool name holds a space.
const UNSET = ' unset';
const NO_CALL = ' no call';

function ExpectedFields({ prompt, tools, onChange }: Props): ReactElement {
  const { expected } = prompt;
  const [first = expected ? NO_CALL : UNSET, ...others] = expected ?? [];

  function choose([head, ...rest]: string[]): void {
    const names = [...new Set([head ?? UNSET, ...rest])].filter((name) => name !== UNSET);
    // Expected arguments were for the tool that was expected before.
    onChange({ text: prompt.text, ...(head !== UNSET && { expected: head === NO_CALL ? [] : names }) });
  }

  return (
    <>
      <ToolSelect
        label="Expected outcome"
        tools={tools}
        others={{ [UNSET]: 'No expectation', [NO_CALL]: 'No call: an answer in text' }}
        value={first}
        onChange={(name) => choose([name, ...others])}
      />
      {Boolean(expected?.length) &&
        [...others, UNSET].map((other, index, all) => (
          <ToolSelect
            key={index}
            label={`Expected parallel call ${index + 1}`}
            tools={tools}
            others={{ [UNSET]: 'and nothing else' }}
            value={other}
            onChange={(name) => choose([first, ...all.with(index, name)])}
          />
        ))}
    </>
  );
}

export function PromptFields(props: Props): ReactElement {
  const { prompt, onChange } = props;
  return (
    <div className="stack tight">
      <ProseField label="Prompt" value={prompt.text} onChange={(text) => onChange({ ...prompt, text })} />
      <div className="row">
        <span className="muted">Expected</span>
        <ExpectedFields {...props} />
      </div>
    </div>
  );
}
