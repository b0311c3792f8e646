import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { serve } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { createMockFetch } from '../../api/mock-fetch.ts';
import { requestCode } from './code.ts';

const AWKWARD =
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the placeholder must arrive unexpanded.
  'It\'s """quoted""" \\n \\ `echo a` $(echo b) ${HOME} %s {x} */ </script>\nREQUEST\r\n\t\0\u2028\u202e é 😀 True';
const properties = JSON.parse(
  '{"__proto__": {"type": "string"}, "a-b": {"enum": [null, true, false, -1.5, 1e21]}}',
);
const request = {
  model: 'claude-haiku-4-5',
  max_tokens: 200,
  system: AWKWARD,
  tools: [{ name: 'echo', description: AWKWARD, input_schema: { type: 'object', properties, required: [] } }],
  tool_choice: { type: 'tool', name: 'echo', disable_parallel_tool_use: true },
  messages: [{ role: 'user', content: AWKWARD }],
};

const installed = (program) => spawnSync(program, ['--version']).status === 0;

test.for([
  ['typescript', process.execPath, ['--input-type=module-typescript', '-e']],
  ['python', 'python3', ['-B', '-c']],
  ['curl', 'sh', ['-c'], 'curl'],
])(
  'the %s export sends the request unchanged, and the mock accepts it',
  async ([language, program, flags, needs], { skip }) => {
    skip(!installed(needs ?? program), `${needs ?? program} is not installed`);
    const mock = createMockFetch();
    const received = [];
    const fetch = async (http) => {
      const body = await http.text();
      received.push(body);
      return mock(http.url, { method: http.method, headers: http.headers, body });
    };
    const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
    onTestFinished(() => server.close());
    await once(server, 'listening');

    const env = {
      PATH: process.env.PATH,
      PYTHONPATH: fileURLToPath(new URL('../fixtures', import.meta.url)),
      ANTHROPIC_API_KEY: 'test-key',
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    };
    const { stdout } = await promisify(execFile)(program, [...flags, requestCode(language, request)], {
      env,
    });
    expect(received.map((body) => JSON.stringify(JSON.parse(body)))).toEqual([JSON.stringify(request)]);
    expect(stdout).toContain('tool_use');
  },
);
