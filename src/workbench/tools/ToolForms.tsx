import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { limits } from '../../../sandbox/limits.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';
import { canEdit } from '../simulators/panel-props.ts';
import type { EditorProps } from './editor-props.ts';
import { unusedName, withKey } from './parameters.ts';
import { quotesIn } from './quotes.ts';
import { ToolCard } from './ToolCard.tsx';
import { withTools } from './with-tools.ts';

const PAGE_SIZE = 12;

export function ToolForms({
  workspace,
  onChange,
  editable,
  findings,
  evidence,
  reveal,
}: EditorProps): ReactElement {
  const { tools, results } = workspace;
  const list = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState({ text: '', keeps: -1 });
  const wanted = search.text.trim().toLowerCase();
  // The tool being edited stays listed even when the edit stops it matching.
  const matches = [...tools.entries()].filter(
    ([index, { name, description }]) =>
      !wanted || index === search.keeps || `${name} ${description ?? ''}`.toLowerCase().includes(wanted),
  );
  const paging = usePaging(matches.length, PAGE_SIZE);
  const mayRestructure = canEdit(editable, 'tools');
  const setTools = (changed: ToolDefinition[]): void => onChange(withTools(workspace, changed));

  function focusOn(index: number, field: 'input' | 'textarea'): void {
    flushSync(() => {
      setSearch({ text: '', keeps: -1 });
      paging.show(index);
    });
    const card = list.current?.children[index % PAGE_SIZE];
    card?.scrollIntoView({ block: 'nearest' });
    card?.querySelector(field)?.focus();
  }

  const showTool = useEffectEvent((tool: string) => {
    const index = tools.findIndex(({ name }) => name === tool);
    if (index >= 0) queueMicrotask(() => focusOn(index, 'textarea'));
  });
  useEffect(() => reveal && showTool(reveal.tool), [reveal]);

  function add(): void {
    const tool = { name: unusedName('new_tool', tools), input_schema: { type: 'object', properties: {} } };
    setTools([...tools, tool]);
    focusOn(tools.length, 'input');
  }

  return (
    <div className="stack tight">
      {(tools.length > PAGE_SIZE || search.text) && (
        <input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool by name or description"
          value={search.text}
          onChange={({ target }) => {
            setSearch({ text: target.value, keeps: -1 });
            paging.show(0);
          }}
        />
      )}
      <div ref={list} tabIndex={-1}>
        {pageOf(matches, paging).map(([index, tool]) => (
          <ToolCard
            key={index}
            tool={tool}
            result={Object.hasOwn(results, tool.name) ? results[tool.name] : undefined}
            findings={findings.filter(({ toolIndex }) => toolIndex === index)}
            quotes={quotesIn(evidence, tool.name)}
            mayEdit={(field) => canEdit(editable, `tools.${index}.${field}`)}
            isTaken={(name) => tools.some((other) => other.name === name)}
            onChange={(changed) => {
              setSearch({ ...search, keeps: index });
              setTools(tools.with(index, changed));
            }}
            onResult={
              canEdit(editable, `results.${tool.name}`)
                ? (result) => onChange({ ...workspace, results: withKey(results, tool.name, result) })
                : undefined
            }
            onRemove={
              mayRestructure
                ? () => {
                    setTools(tools.toSpliced(index, 1));
                    list.current?.focus({ preventScroll: true });
                  }
                : undefined
            }
          />
        ))}
      </div>
      {matches.length === 0 && (
        <p className="muted small">
          {wanted ? 'No tool matches. Try fewer words.' : 'There are no tools yet. Add one to begin.'}
        </p>
      )}
      <Pager paging={paging} noun="tools" />
      {mayRestructure && (
        <p>
          <button
            type="button"
            className="button small"
            disabled={tools.length >= limits.tools}
            onClick={add}
          >
            {tools.length < limits.tools ? 'Add a tool' : `A workspace holds at most ${limits.tools} tools`}
          </button>
        </p>
      )}
    </div>
  );
}
