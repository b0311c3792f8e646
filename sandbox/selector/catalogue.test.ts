import { expect, test } from 'vitest';
import { indexTools, toolOverlaps } from './catalogue.ts';
import { lexicalEmbed } from './lexical-embed.ts';
import { select } from './select.ts';
import { jobs, tool } from './test-support.ts';

const tools = jobs.map(({ name, description, topic }) =>
  tool(name, `${description} Not for old ${topic}.`, { id: 'Which one' }),
);

function recording(texts) {
  return (text) => {
    texts.add(text);
    return lexicalEmbed(text);
  };
}

test('after indexing, a selection encodes only the prompt', async () => {
  const [indexed, asked, progress] = [new Set(), new Set(), []];
  await indexTools(tools, recording(indexed), { onProgress: (done, total) => progress.push(done / total) });
  await select({ tools, prompt: 'Play music', mode: 'any' }, recording(asked));
  expect([...asked].filter((text) => !indexed.has(text))).toEqual(['Play music']);
  expect(progress).toEqual(tools.map((_, index) => (index + 1) / tools.length));
});

test('indexing stops when it is cancelled', async () => {
  const controller = new AbortController();
  let reached = 0;
  const onProgress = (done) => {
    reached = done;
    if (done === 3) controller.abort();
  };
  await expect(indexTools(tools, lexicalEmbed, { onProgress, signal: controller.signal })).rejects.toThrow();
  expect(reached).toBe(3);
});

test('overlaps come strongest first, and a limit keeps the strongest', async () => {
  const withTwin = [...tools, tool('play_track', jobs[8].description)];
  const all = await toolOverlaps(withTwin, lexicalEmbed);
  expect(all).toHaveLength(55);
  expect(all[0]).toMatchObject({ a: 'play_song', b: 'play_track' });
  expect(await toolOverlaps(withTwin, lexicalEmbed, 4)).toEqual(all.slice(0, 4));
});
