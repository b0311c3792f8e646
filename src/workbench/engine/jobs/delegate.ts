import { type Delegation, delegateAll } from '../../../../sandbox/agents/delegate.ts';
import type { AgentsSetup } from '../../../../sandbox/agents/schema.ts';
import type { JobContext } from '../job.ts';

export const delegate = ({ setup }: { setup: AgentsSetup }, { embed }: JobContext): Promise<Delegation[]> =>
  delegateAll(setup, embed);
