import { loadLibrary } from '../../classroom/build-library.ts';

export const GET = (): Response => Response.json(loadLibrary());
