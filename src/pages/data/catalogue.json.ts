import { loadCatalogue } from '../../content/catalogue.ts';

export const GET = (): Response => Response.json(loadCatalogue());
