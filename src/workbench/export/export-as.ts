import { InputError } from '../../../sandbox/input-error.ts';
import { requestBody } from '../../../sandbox/run/request-body.ts';
import { exportCases } from '../../../sandbox/tools/export/cases.ts';
import { type CodeLanguage, requestCode } from '../../../sandbox/tools/export/code.ts';
import { exportOriginal } from '../../../sandbox/tools/export/original.ts';
import { type DiffRow, diffRows } from '../diff/diff-rows.ts';
import { type SandboxDocument, toShared } from '../document/formats.ts';

export type ExportFormat = CodeLanguage | 'tools' | 'imported' | 'cases' | 'workspace';

export interface Exported {
  text: string;
  fileName: string;
  notes: string[];
  /** What changed since the import; `rows` is absent when too much did. */
  diff?: { rows?: DiffRow[] };
}

const codeFiles = { typescript: 'request.ts', python: 'request.py', curl: 'request.sh' };

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function asImported({ imported, workspace }: SandboxDocument): Exported {
  if (imported === undefined) throw new InputError('These tools were not imported. Choose another format.');
  const { text, unedited, syntax } = exportOriginal(imported, workspace.tools, workspace.system);
  return {
    text,
    fileName: `tools.${syntax}`,
    notes: ['Your edits, in the form in which the tools came. Unknown fields are kept; comments are not.'],
    diff: { rows: diffRows(unedited, text) },
  };
}

export function exportAs({
  format,
  document,
}: {
  format: ExportFormat;
  document: SandboxDocument;
}): Exported {
  const { workspace } = document;
  switch (format) {
    case 'imported':
      return asImported(document);
    case 'tools':
      return {
        text: asJson(workspace.tools),
        fileName: 'tools.json',
        notes: ['The tools array of a Messages API request.'],
      };
    case 'workspace':
      return {
        text: asJson(toShared(document)),
        fileName: 'workspace.json',
        notes: ['Everything in the workspace. Import opens it again.'],
      };
    case 'cases': {
      const { text, notes } = exportCases(workspace);
      return {
        text,
        fileName: 'cases.jsonl',
        notes: ['Score it from a terminal with: toolwright eval cases.jsonl', ...notes],
      };
    }
    default:
      return {
        text: requestCode(format, requestBody(workspace, workspace.prompts[0]?.text ?? 'Hello')),
        fileName: codeFiles[format],
        notes: [
          'One request, with your first prompt. The key comes from your environment and is never written here.',
        ],
      };
  }
}
