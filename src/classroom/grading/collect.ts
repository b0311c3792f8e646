import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { assertSize } from '../../../sandbox/read-json.ts';
import type { Assignment } from '../assignment/assignment.ts';
import { readSubmission, type Submission } from '../work/submission.ts';
import { assertFileCount, type Upload, unzip } from './unzip.ts';

/** A file that has not been read yet, from a disk or a drop. */
export interface Source {
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface Received {
  file: string;
  submission: Submission;
}

export interface SetAside {
  file: string;
  reason: 'unusable' | 'duplicate' | 'replaced';
  cause: string;
}

export interface Collection {
  received: Received[];
  setAside: SetAside[];
}

/** An LMS's zip may hold a learner's own zip. That holds one small file, and nothing lies deeper. */
const zipLimits = [limits.bulkFileBytes, 1024 * 1024];

const isZip = (name: string): boolean => /\.zip$/i.test(name);

function* opened(upload: Upload, depth: number): Generator<Upload> {
  if ('cause' in upload || !isZip(upload.name)) return yield upload;
  const limit = zipLimits[depth];
  try {
    if (limit === undefined) throw new InputError('The zip lies inside two others. Unpack it first.');
    assertSize(upload.bytes.length, 'The zip', limit);
    for (const entry of unzip(upload.bytes, limit)) {
      yield* opened({ ...entry, name: `${upload.name}/${entry.name}` }, depth + 1);
    }
  } catch (error) {
    yield { name: upload.name, cause: messageOf(error) };
  }
}

async function uploadOf({ name, size, read }: Source): Promise<Upload> {
  try {
    assertSize(size, 'The file', isZip(name) ? limits.bulkFileBytes : limits.fileBytes);
    return { name, bytes: await read() };
  } catch (error) {
    return { name, cause: messageOf(error) };
  }
}

/** Reads every source. A file that cannot be used is set aside with its cause, and never stops the rest. */
export async function collect(sources: Source[], assignment: Pick<Assignment, 'id'>): Promise<Collection> {
  assertFileCount(sources.length);
  const byContent = new Map<string, Received>();
  const setAside: SetAside[] = [];

  function receive(upload: Upload): void {
    const file = upload.name;
    try {
      if ('cause' in upload) throw new InputError(upload.cause);
      const submission = readSubmission(upload.bytes, assignment);
      const content = JSON.stringify(submission);
      const twin = byContent.get(content);
      if (twin) setAside.push({ file, reason: 'duplicate', cause: `It is a copy of ${twin.file}.` });
      else byContent.set(content, { file, submission });
    } catch (error) {
      setAside.push({ file, reason: 'unusable', cause: messageOf(error) });
    }
  }

  for (const source of sources) {
    for (const upload of opened(await uploadOf(source), 0)) {
      receive(upload);
      assertFileCount(byContent.size + setAside.length);
    }
  }
  return { received: [...byContent.values()], setAside };
}
