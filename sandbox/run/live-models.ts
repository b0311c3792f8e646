import { findModel } from '../api/models.ts';
import type { RunClient } from './client.ts';
import { explainError, type Failure } from './failure.ts';

export interface ListedModel {
  id: string;
  name: string;
  /** The API reports neither of these, so they are absent for a model that we have no profile of. */
  forcing?: boolean;
  price?: { input: number; output: number };
}

/** The models that the key can use. Listing is free, so it also serves to test a key. */
export async function listModels(client: RunClient): Promise<{ models: ListedModel[]; failure?: Failure }> {
  const models: ListedModel[] = [];
  try {
    for await (const { id, display_name, lifecycle } of client.sdk.models.list({ limit: 100 })) {
      const profile = findModel(id);
      if (lifecycle !== 'retired')
        models.push({ id, name: display_name, forcing: profile?.forcing, price: profile?.price });
    }
    return { models };
  } catch (error) {
    return { models, failure: explainError(error) };
  }
}

/** The cheapest model known to accept forced choice; failing that, the cheapest of any kind. */
export function defaultModel(models: ListedModel[]): string | undefined {
  const priceOf = ({ price }: ListedModel): number => price?.input ?? Number.MAX_VALUE;
  const cheapestFirst = models.toSorted((a, b) => priceOf(a) - priceOf(b));
  return (cheapestFirst.find(({ forcing }) => forcing) ?? cheapestFirst[0])?.id;
}
