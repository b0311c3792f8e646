const MEGABYTE = 1024 * 1024;

export const limits = {
  /** A tools, config, submission or roster file; a mock request; a decompressed link. */
  fileBytes: 10 * MEGABYTE,
  /** A backup or a cases file. */
  bulkFileBytes: 100 * MEGABYTE,
  nesting: 64,
  tools: 2000,
  prompts: 2000,
  submissions: 5000,
} as const;
