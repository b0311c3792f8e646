import { withDatabase } from '../../storage/database.ts';
import { deleteDraft, saveDraft } from '../../storage/drafts.ts';
import { packFragment, unpackFragment } from '../../workbench/document/link-fragment.ts';
import { runJob } from '../../workbench/engine/client.ts';
import { readyEncoder } from '../ui/ready-encoder.ts';
import { fetchLibrary } from '../ui/site-data.ts';

export interface BrowserCheck {
  title: string;
  /** What to do when it fails. */
  repair: string;
  isOptional?: boolean;
  passes(): Promise<boolean>;
}

const PROBE = 'pre-class-check';
const request = {
  prompt: 'Where is my parcel?',
  mode: 'auto' as const,
  tools: [{ name: 'track_parcel', description: 'Finds a parcel.', input_schema: { type: 'object' } }],
};
const canSelect = async (): Promise<boolean> => Boolean(await runJob('select', request));

/** Each does the real thing, since a feature can be present and still be blocked by policy. */
export const browserChecks: BrowserCheck[] = [
  {
    title: 'The course loads',
    repair: 'Check the connection, or ask your instructor for the address in the room.',
    passes: async () => (await fetchLibrary()).listings.length > 0,
  },
  {
    title: 'Assignment links open',
    repair: 'Update the browser, or ask for the assignment as a file.',
    passes: async () => (await unpackFragment(await packFragment(PROBE, 'The test'), 'The test')) === PROBE,
  },
  {
    title: 'Work is saved',
    repair:
      'Allow this site to store data, and free some disk space. Otherwise hand in before you close the tab.',
    async passes() {
      await saveDraft(PROBE, true);
      const stored = await withDatabase((database) => database.get('drafts', PROBE));
      await deleteDraft(PROBE);
      return stored !== undefined;
    },
  },
  {
    title: 'The simulators run',
    repair: 'Use a current Chrome, Edge, Firefox or Safari, without a script blocker.',
    passes: canSelect,
  },
  {
    title: 'The sentence encoder is loaded',
    repair: 'A filter may be blocking .onnx or .wasm files. Try another network, or tell your instructor.',
    passes: () => readyEncoder().then(canSelect),
  },
  {
    title: 'The site can work offline',
    repair: 'This needs HTTPS. Everything else works, so stay connected during the class.',
    isOptional: true,
    passes: async () => 'serviceWorker' in navigator && 'caches' in window,
  },
];
