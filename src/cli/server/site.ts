import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type Next } from 'hono';

/** Astro puts a hash of the content in these files' names, so they never change. */
const HASHED_FOLDER = '_astro/';

async function answerIfUnchanged(context: Context, next: Next): Promise<void> {
  await next();
  const tag = context.res.headers.get('etag');
  if (!tag || tag !== context.req.header('if-none-match')) return;
  await context.res.body?.cancel();
  context.res = new Response(null, { status: 304 });
}

/** Serves the built site under its base path, using the compressed copies that the build wrote. */
export function siteRoutes(root: string, base: string): Hono {
  const app = new Hono();
  if (base !== '/')
    for (const path of ['/', base.slice(0, -1)]) app.get(path, (context) => context.redirect(base));

  app.use(`${base}*`, answerIfUnchanged);
  app.get(`${base}*`, async (context, next) => {
    await next();
    // Relative links in a page only resolve when its address ends in a slash.
    const { pathname, search } = new URL(context.req.url);
    const isFolder = context.res.ok && context.res.headers.get('content-type')?.startsWith('text/html');
    if (!isFolder || /(\/|\.html)$/.test(pathname)) return;
    await context.res.body?.cancel();
    context.res = undefined;
    context.res = new Response(null, { status: 308, headers: { location: `${pathname}/${search}` } });
  });
  app.get(
    `${base}*`,
    serveStatic({
      root,
      precompressed: true,
      rewriteRequestPath: (path) => path.slice(base.length - 1),
      onFound(path, context) {
        const { size, mtimeMs } = statSync(path);
        const isHashed = context.req.path.startsWith(base + HASHED_FOLDER);
        context.header('etag', `"${size}-${mtimeMs}"`);
        context.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
        context.header('vary', 'Accept-Encoding');
        context.header('x-content-type-options', 'nosniff');
      },
    }),
  );

  app.all('*', (context) => {
    const page = join(root, '404.html');
    return existsSync(page) ? context.html(readFileSync(page, 'utf8'), 404) : context.text('Not found', 404);
  });
  return app;
}
