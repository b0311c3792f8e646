// Everything that the worker can do. A job takes a JSON object and a `JobContext`; export it here to add it.

export { delegate } from './jobs/delegate.ts';
export { grade, select } from './jobs/grading.ts';
