import {
  type McpServer,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addRooms(
  server: McpServer,
  timetable: (building: string, room: string) => string,
): void {
  server.registerResource(
    'timetable',
    new ResourceTemplate('rooms://{building}/{room}/timetable', {
      list: undefined,
    }),
    { description: 'This week’s bookings for one room.' },
    async (uri, { building, room }) => ({
      contents: [
        { uri: uri.href, text: timetable(`${building}`, `${room}`) },
      ],
    }),
  );

  server.registerPrompt(
    'plan_exam',
    {
      description: 'Starts the search for an exam room.',
      argsSchema: z.object({ seats: z.string() }),
    },
    ({ seats }) => {
      const text = `Find a quiet, step-free room with ${seats} desks.`;
      return {
        messages: [{ role: 'user', content: { type: 'text', text } }],
      };
    },
  );
}
