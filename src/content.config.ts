import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';

// The collection only renders the MDX. src/content/lessons.ts validates the frontmatter, for Node and Astro alike.
export const collections = {
  lessons: defineCollection({ loader: glob({ base: './content/lessons', pattern: '*.mdx' }) }),
};
