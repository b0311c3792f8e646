import type { Lab } from '../../../sandbox/labs/lab.ts';
import { loadPresets } from '../../content/presets.ts';
import { type Starter, slugOf } from '../document/starters.ts';
import { panelOf } from '../simulators/panels.ts';

export interface SimulatorPage {
  simulator: Lab['simulator'];
  name: string;
  /** The preset on which the page opens. */
  first: Starter;
}

const names: Record<Lab['simulator'], string> = {
  selection: 'Tool selection',
  request: 'API requests',
  errors: 'Tool errors',
  agents: 'Agents',
  mcpConfig: 'MCP configuration',
  mcpServer: 'MCP server',
  builtins: 'Built-in tools',
};

/** Every simulator that has a panel and a preset. It opens on the preset named after it, or else its first. */
export const simulatorPages = (): SimulatorPage[] =>
  (Object.keys(names) as Lab['simulator'][]).flatMap((simulator) => {
    const presets = loadPresets().filter((preset) => preset.simulator === simulator);
    const first = presets.find(({ id }) => id === slugOf(simulator)) ?? presets[0];
    return first && panelOf(simulator) ? [{ simulator, name: names[simulator], first }] : [];
  });
