import { downloadEncoder, encoderState } from '../../workbench/engine/client.ts';

/** Loads the encoder without asking, or throws the reason why it could not. */
export async function readyEncoder(): Promise<void> {
  if (encoderState.get().status !== 'ready') await downloadEncoder();
  const state = encoderState.get();
  if (state.status === 'failed') throw new Error(state.message);
}
