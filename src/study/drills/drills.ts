import type { Drill } from '../../../sandbox/drills/drill.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import { renderInline, renderMarkdown } from '../../content/markdown.ts';
import { lessonHref } from '../../site.ts';
import type { ShownQuestion } from '../question/types.ts';

const modules = import.meta.glob<Drill>('../../../sandbox/drills/*.drill.ts', { import: 'default' });

export const drillIds: string[] = Object.keys(modules).map((path) => path.replace(/^.*\/|\.drill\.ts$/g, ''));

export function loadDrill(id: string): Promise<Drill> {
  const load = modules[`../../../sandbox/drills/${id}.drill.ts`];
  if (!load) throw new Error(`There is no drill "${id}".`);
  return load();
}

/** The numbered item of a drill. The number is its seed, so a reload brings the same one back. */
export async function drillQuestion(id: string, number: number): Promise<ShownQuestion> {
  const drill = await loadDrill(id);
  const { stem, options } = await drill.generate(seededRandom(`${id}/${number}`));
  return {
    id: String(number),
    task: drill.task,
    frame: 'today',
    stem: renderMarkdown(stem),
    options: options.map((option) => ({
      ...option,
      text: renderInline(option.text),
      why: renderInline(option.why),
    })),
    siblings: [],
    links: [{ label: 'Read the lesson', href: lessonHref(drill.lesson) }],
  };
}
