import { loadReady } from '../../classroom/build-ready.ts';

export const GET = (): Response => Response.json(loadReady().map(({ assignment }) => assignment));
