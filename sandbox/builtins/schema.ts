import { z } from '../zod.ts';

export const builtinsSetupSchema = z.looseObject({});
