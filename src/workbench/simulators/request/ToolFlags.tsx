import type { ReactElement } from 'react';
import { isSearchTool } from '../../../../sandbox/api/tool-search.ts';
import type { ToolDefinition } from '../../../../sandbox/tools/definition.ts';
import { Pager, pageOf, usePaging } from '../../parts/Pager.tsx';
import { Checkbox } from '../parts/Checkbox.tsx';
import { type Flag, flags, withFlag, withSearch } from './tool-flags.ts';

interface Props {
  tools: ToolDefinition[];
  onChange(tools: ToolDefinition[]): void;
}

const PAGE_SIZE = 20;
const flagNames = Object.keys(flags) as Flag[];

export function ToolFlags({ tools, onChange }: Props): ReactElement {
  const paging = usePaging(tools.length, PAGE_SIZE);
  return (
    <div className="stack tight">
      <Checkbox checked={tools.some(isSearchTool)} onChange={(on) => onChange(withSearch(tools, on))}>
        Declare the tool search tool
      </Checkbox>
      <table className="tool-flags" aria-label="Settings of each tool">
        <thead>
          <tr>
            <th scope="col">Tool</th>
            {flagNames.map((flag) => (
              <th key={flag} scope="col">
                {flags[flag].heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pageOf([...tools.entries()], paging).map(([index, tool]) => (
            <tr key={index}>
              <th scope="row" className={tool.defer_loading ? 'mono muted' : 'mono'}>
                {tool.name || 'unnamed'}
              </th>
              {flagNames.map((flag) => (
                <td key={flag}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`${flags[flag].heading}: ${tool.name}`}
                      checked={Boolean(tool[flag])}
                      onChange={({ target }) => onChange(withFlag(tools, index, flag, target.checked))}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Pager paging={paging} noun="tools" />
      <p className="muted small">
        These set <code>strict</code>, <code>defer_loading</code> and <code>cache_control</code>. A breakpoint
        caches the loaded definitions up to and including its tool.
      </p>
    </div>
  );
}
