import { href } from '../../site.ts';

export const GET = (): Response => Response.json({ base: href() });
