import type { ToolDefinition } from '../tools/definition.ts';
import type { JsonObject } from '../tools/json.ts';
import type { Selection } from './types.ts';

/** A tool whose parameters are all required, unless a name ends in `?`. A text stands for a described string. */
export function tool(
  name: string,
  description: string,
  parameters: Record<string, string | JsonObject> = {},
): ToolDefinition {
  const properties = Object.entries(parameters).map(([key, schema]) => [
    key.replace('?', ''),
    typeof schema === 'string' ? { type: 'string', description: schema } : schema,
  ]);
  const required = Object.keys(parameters).filter((key) => !key.endsWith('?'));
  return {
    name,
    description,
    input_schema: { type: 'object', properties: Object.fromEntries(properties), required },
  };
}

export const chanceOf = ({ candidates }: Selection, name: string): number =>
  candidates.find((candidate) => candidate.tool === name)?.probability ?? 0;

export const calledIn = ({ calls }: Selection): string[] => calls.map((call) => call.tool);

const JOBS = `
  get_forecast | weather | weather forecasts | Returns the weather forecast for a city, with temperature, wind and chance of rain. | What is the weather forecast for Lisbon this weekend?
  issue_refund | refund | refunds | Refunds a purchase to the card that the shopper paid with. | Please refund my purchase of the blue kettle.
  translate_text | translation | translation | Translates a passage of text from one language into another. | Translate this paragraph into Hungarian.
  reserve_room | room | meeting room reservations | Reserves a meeting room in the office for a given time and headcount. | Reserve a meeting room for six at noon.
  reset_password | password | password resets | Resets a forgotten password and emails a sign-in link to the owner. | Reset my password, I have forgotten it.
  find_recipes | recipe | recipes | Finds cooking recipes by ingredient, cuisine or diet. | Find me a vegetarian recipe with lentils.
  track_parcel | parcel | parcel tracking | Tracks a parcel and reports its location and delivery estimate. | Track my parcel and tell me the delivery estimate.
  quote_share | share | share prices | Quotes the latest share price of a listed company on the stock market. | What is the share price of Siemens?
  play_song | music | playing music | Plays a song, album or playlist of music on the speakers. | Play some jazz music on the speakers.
  restart_server | server | server restarts | Restarts a production server and waits until it is healthy again. | Restart the checkout server.`;

/** Unrelated jobs, from which the property tests build tool sets. */
export const jobs = JOBS.trim()
  .split('\n')
  .map((line) => {
    const [name = '', keyword = '', topic = '', description = '', prompt = ''] = line.trim().split(' | ');
    return { name, keyword, topic, description, prompt };
  });

export const shopTools = [
  tool('get_customer', 'Looks up a customer profile: name, email address and loyalty tier.'),
  tool('lookup_order', 'Returns the status, items and tracking link of an order.'),
  tool('process_refund', 'Issues a refund to the original payment method.'),
  tool('escalate', 'Hands the conversation to a human agent.'),
  tool('search_faq', 'Searches help articles about policies, warranties and sizing.'),
];
