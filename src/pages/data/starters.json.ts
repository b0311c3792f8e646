import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { loadExperiments, starterOf } from '../../content/experiments.ts';
import { loadLabs } from '../../content/labs.ts';
import { loadAllPresets } from '../../content/presets.ts';
import type { Starter } from '../../workbench/document/starters.ts';

export function GET(): Response {
  const labStarters = loadLabs().map((lab): Starter => {
    const { id, title, summary, simulator } = lab;
    return { kind: 'lab', id, title, summary, simulator, workspace: workspaceOf(lab, {}) };
  });
  return Response.json([...loadAllPresets(), ...labStarters, ...loadExperiments().map(starterOf)]);
}
