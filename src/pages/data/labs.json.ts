import { loadLabCards } from '../../content/lab-cards.ts';

export const GET = (): Response => Response.json(loadLabCards());
