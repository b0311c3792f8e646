import type { CallToolResult } from '@modelcontextprotocol/server';
import { failure } from './tool-errors.ts';

/** Gives null for an unknown vehicle, and throws on an outage. */
type Register = (vin: string) => Promise<string[] | null>;

export async function checkLoans(
  register: Register,
  vin: string,
): Promise<CallToolResult> {
  let openLoans: string[] | null;
  try {
    openLoans = await register(vin);
  } catch (error) {
    console.error(error);
    return failure(
      'transient',
      `The register did not answer, so the status of ${vin} is unknown. ` +
        'Try again in 30 seconds. Do not report the car as clear.',
    );
  }
  if (openLoans === null) {
    return failure(
      'validation',
      `No vehicle has the number ${vin}. Ask the user to check it.`,
    );
  }

  const note = `The register was searched and lists ${openLoans.length}.`;
  const text = JSON.stringify({ vin, openLoans, note });
  return { content: [{ type: 'text', text }] };
}
