import { z } from '../../zod.ts';

export const mcpConfigSetupSchema = z.looseObject({});
