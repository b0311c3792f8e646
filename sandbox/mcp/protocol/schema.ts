import { z } from '../../zod.ts';

export const mcpServerSetupSchema = z.looseObject({});
