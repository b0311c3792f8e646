import { type BuiltInCall, builtinsSetupSchema } from '../../../sandbox/builtins/schema.ts';
import { runSession, type Session } from '../../../sandbox/builtins/session.ts';

export const sessionOn = (files: Record<string, string>, calls: BuiltInCall[]): Session =>
  runSession(builtinsSetupSchema.parse({ repository: 'empty', mustReadFirst: false, files, calls }));
