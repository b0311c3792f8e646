import Anthropic from '@anthropic-ai/sdk';
import type { ToolDefinition } from '../tools/definition.ts';
import { createMockFetch } from './mock-fetch.ts';

const tool = (name: string, description: string, parameter: string, about: string): ToolDefinition => ({
  name,
  description,
  input_schema: {
    type: 'object',
    properties: { [parameter]: { type: 'string', description: about } },
    required: [parameter],
    additionalProperties: false,
  },
});

export const weather = tool(
  'get_weather',
  'Get the current weather forecast for a city.',
  'city',
  'City name',
);
export const order = tool(
  'lookup_order',
  'Look up the status of an order.',
  'order_id',
  'Order id, such as ORD-1',
);
export const parcel = tool(
  'track_parcel',
  'Track a parcel with the courier.',
  'tracking_number',
  'Tracking number',
);

export const mockSdk = (): Anthropic =>
  new Anthropic({ apiKey: 'test', baseURL: 'http://mock.invalid', maxRetries: 0, fetch: createMockFetch() });

/** A valid request, to which a test adds its own fields. */
export const ask = (prompt: string, fields: object = {}): Record<string, unknown> => ({
  model: 'claude-haiku-5-5',
  max_tokens: 2000,
  tools: [weather, order, parcel],
  messages: [{ role: 'user', content: prompt }],
  ...fields,
});
