import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { errorResponse, tooLarge } from '../../../sandbox/api/api-error.ts';
import type { MockFetch } from '../../../sandbox/api/mock-fetch.ts';
import { limits } from '../../../sandbox/limits.ts';
import { siteRoutes } from './site.ts';

export interface AppOptions {
  root: string;
  base: string;
  /** Absent when the site is shared with a network: the mock is for this machine alone. */
  mock?: MockFetch;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);

const forbidden = (message: string): Response => errorResponse({ status: 403, rule: 'forbidden', message });

export function createApp({ root, base, mock }: AppOptions): Hono {
  const app = new Hono();
  if (!mock) {
    app.all('/v1/*', () =>
      forbidden(
        'This server shares the site alone. Run `toolwright serve` on your own machine to use the mock.',
      ),
    );
    return app.route('/', siteRoutes(root, base));
  }

  // A web page can point its own host name at 127.0.0.1, but cannot change the name in the Host header.
  app.use(async (context, next) =>
    isLoopback(new URL(context.req.url).hostname)
      ? next()
      : forbidden('This server answers only to localhost and 127.0.0.1. Use --host to share the site.'),
  );
  app.all(
    '/v1/*',
    bodyLimit({ maxSize: limits.fileBytes, onError: () => errorResponse(tooLarge) }),
    ({ req }) => {
      const origin = req.header('origin');
      if (origin === undefined || origin === new URL(req.url).origin) return mock(req.raw);
      return forbidden('The mock does not answer web pages from other origins.');
    },
  );
  return app.route('/', siteRoutes(root, base));
}
