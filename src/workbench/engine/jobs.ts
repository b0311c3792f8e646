// Everything that the worker can do. A job takes a JSON object and a `JobContext`; export it here to add it.

export { lint } from '../../../sandbox/tools/lint.ts';
export { proveLab } from '../../classroom/builder/prove.ts';
export { vetLabs } from '../../classroom/grading/vet-labs.ts';
export { definitionCost } from '../cost/definition-cost.ts';
export { exportAs } from '../export/export-as.ts';
export { planImport } from '../import/plan-import.ts';
export { markExplanation } from '../lab/marking-job.ts';
export { compare, overlaps } from './jobs/analysis.ts';
export { delegate } from './jobs/delegate.ts';
export { grade, select } from './jobs/grading.ts';
export { mcpServer } from './jobs/mcp-server.ts';
export { estimate, liveModels, suite, trace } from './jobs/runs.ts';
