import { z } from '../zod.ts';

export const errorsSetupSchema = z.looseObject({});
