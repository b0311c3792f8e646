import type { ToolDefinition } from './definition.ts';
import type { JsonObject } from './json.ts';

const text = (description: string): JsonObject => ({ type: 'string', description });
const count = (description: string): JsonObject => ({ type: 'integer', minimum: 0, description });
const flag = (description: string): JsonObject => ({ type: 'boolean', description });
const object = (required: string[], properties: JsonObject): JsonObject => ({
  type: 'object',
  properties,
  required,
});

/** Claude Code's file and shell tools: its names and main parameters, with descriptions of our own. */
export const builtInTools: ToolDefinition[] = [
  {
    name: 'Read',
    description:
      'Reads one file and returns its contents with line numbers. Use it to open or view a file whose path you know, including images, PDFs and notebooks. It cannot list a directory; to find a file first, use Glob or Grep.',
    input_schema: object(['file_path'], {
      file_path: text('Absolute path of the file.'),
      offset: count('Line to start from, for a long file.'),
      limit: count('Most lines to return.'),
    }),
  },
  {
    name: 'Write',
    description:
      'Creates a file, or overwrites the whole of an existing one with new content. Use it for a new file or a complete rewrite. To change part of a file, use Edit instead.',
    input_schema: object(['file_path', 'content'], {
      file_path: text('Absolute path of the file.'),
      content: text('Everything that the file should hold.'),
    }),
  },
  {
    name: 'Edit',
    description:
      'Replaces an exact piece of text in one file. Use it for a targeted change to existing code. It fails unless old_string matches exactly once or replace_all is set. To create a file, use Write instead.',
    input_schema: object(['file_path', 'old_string', 'new_string'], {
      file_path: text('Absolute path of the file.'),
      old_string: text('The exact text to replace, with enough context to be unique.'),
      new_string: text('The text to put in its place.'),
      replace_all: flag('Replace every match instead of requiring a single one.'),
    }),
  },
  {
    name: 'Grep',
    description:
      'Searches the contents of files for a regular expression. Use it to find where code defines, calls, imports or mentions something, such as a function or an error message. It returns the paths of matching files by default, or the matching lines. To find files by name, use Glob instead.',
    input_schema: object(['pattern'], {
      pattern: text('Regular expression, in ripgrep syntax.'),
      path: text('File or directory to search; the working directory by default.'),
      glob: text('Search only files that match this glob, such as *.ts.'),
      output_mode: {
        ...text('What to return; files_with_matches by default.'),
        enum: ['files_with_matches', 'content', 'count'],
      },
      head_limit: count('Most entries to return; 250 by default, and 0 for all.'),
    }),
  },
  {
    name: 'Glob',
    description:
      'Finds files whose names or paths match a pattern such as **/*.test.tsx. Use it to list files by name, extension or folder. It returns up to 100 paths and never looks inside them; to search contents, use Grep instead.',
    input_schema: object(['pattern'], {
      pattern: text('Glob that paths must match.'),
      path: text('Directory to search; the working directory by default.'),
    }),
  },
  {
    name: 'Bash',
    description:
      'Runs a shell command and returns its output. Use it for builds, tests, git, package managers and other programs. To read, search or change files, prefer Read, Grep, Glob and Edit.',
    input_schema: object(['command'], {
      command: text('The command line to run.'),
      timeout: count('Milliseconds to wait; 120,000 by default and 600,000 at most.'),
      run_in_background: flag('Return at once and leave the command running.'),
    }),
  },
];
