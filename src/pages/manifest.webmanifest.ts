import { href } from '../site.ts';

export const GET = (): Response =>
  Response.json({
    name: 'Toolwright',
    short_name: 'Toolwright',
    description: 'Learn tool design for Claude.',
    start_url: href(),
    display: 'standalone',
    background_color: '#faf9f5',
    theme_color: '#24479f',
    icons: [192, 512].map((size) => ({
      src: href(`icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  });
