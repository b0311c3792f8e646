import { InputError } from '../../sandbox/input-error.ts';
import { limits } from '../../sandbox/limits.ts';
import { readJson } from '../../sandbox/read-json.ts';
import { z } from '../../sandbox/zod.ts';
import { studyEventSchema } from './events.ts';

export const BACKUP_HEADER = { format: 'toolwright-backup', version: 1 } as const;

const headerSchema = z.object({ format: z.literal(BACKUP_HEADER.format), version: z.number() });

const backupSchema = z.object({
  events: z.array(studyEventSchema),
  drafts: z.array(z.object({ key: z.string(), value: z.unknown(), at: z.number(), revision: z.string() })),
});

export type Backup = z.infer<typeof backupSchema>;

/** Gives the whole backup or throws: a damaged one is never half read. */
export function readBackup(text: string): Backup {
  const json = readJson(text, 'The backup', limits.bulkFileBytes);
  const header = headerSchema.safeParse(json);
  if (!header.success) throw new InputError('This file is not a Toolwright backup.');
  if (header.data.version > BACKUP_HEADER.version) {
    throw new InputError('This backup comes from a newer Toolwright. Update this site, then restore it.');
  }
  const backup = backupSchema.safeParse(json);
  if (backup.success) return backup.data;
  const [issue] = backup.error.issues;
  throw new InputError(`The backup is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
}
