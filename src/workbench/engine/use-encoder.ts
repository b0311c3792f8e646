import { useEffect } from 'react';
import { useStore } from '../store.ts';
import { type EncoderState, encoderState, requestEncoder } from './client.ts';

/** The encoder's state. Using this hook is what starts its download. */
export function useEncoder(wanted = true): EncoderState {
  useEffect(() => {
    if (wanted) void requestEncoder();
  }, [wanted]);
  return useStore(encoderState);
}
