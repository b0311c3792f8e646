import { z } from '../zod.ts';

export const agentsSetupSchema = z.looseObject({});
