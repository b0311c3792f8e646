import type { Drill, DrillItem } from '../../../sandbox/drills/drill.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import { renderInline, renderMarkdown } from '../../content/markdown.ts';
import { lessonHref } from '../../site.ts';
import type { ShownQuestion } from '../question/types.ts';

const ROUND = 10;
const MOST_TRIES = 200;

const modules = import.meta.glob<Drill>('../../../sandbox/drills/*.drill.ts', { import: 'default' });

export const drillIds: string[] = Object.keys(modules).map((path) => path.replace(/^.*\/|\.drill\.ts$/g, ''));

export function loadDrill(id: string): Promise<Drill> {
  const load = modules[`../../../sandbox/drills/${id}.drill.ts`];
  if (!load) throw new Error(`There is no drill "${id}".`);
  return load();
}

/** Items come in rounds, each from one seed, and no situation comes twice in a round. */
async function itemOf(drill: Drill, id: string, index: number): Promise<DrillItem> {
  const random = seededRandom(`${id}/${Math.floor(index / ROUND)}`);
  const stems = new Set<string>();
  for (let tries = 0; ; tries++) {
    const item = await drill.generate(random);
    if (stems.add(item.stem).size > index % ROUND || tries === MOST_TRIES) return item;
  }
}

/** The numbered item of a drill. It depends on the number alone, so a reload brings the same one back. */
export async function drillQuestion(id: string, number: number): Promise<ShownQuestion> {
  const drill = await loadDrill(id);
  const { stem, options } = await itemOf(drill, id, number - 1);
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
