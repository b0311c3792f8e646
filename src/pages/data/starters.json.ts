import { loadLabs } from '../../content/labs.ts';
import { loadPresets } from '../../content/presets.ts';
import type { Starter } from '../../workbench/document/starters.ts';

export function GET(): Response {
  const labStarters = loadLabs().map(
    ({ id, title, summary, simulator, starter }): Starter => ({
      kind: 'lab',
      id,
      title,
      summary,
      simulator,
      workspace: starter,
    }),
  );
  return Response.json([...loadPresets(), ...labStarters]);
}
