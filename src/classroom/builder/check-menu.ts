import type { LabCheck } from '../../../sandbox/labs/lab.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';

export interface PromptGroup {
  about: string;
  expected: string[];
  prompts: string[];
}

interface MenuItem extends Pick<LabCheck, 'kind' | 'title' | 'principle' | 'lesson' | 'weight'> {
  /** What it tests, for the instructor. */
  help: string;
  params(toolNames: string[]): LabCheck['params'];
  isFirst?: boolean;
}

export const newGroup = (tool: string | undefined): PromptGroup => ({
  about: 'of one kind',
  expected: tool === undefined ? [] : [tool],
  prompts: [],
});

/** The checks of a selection lab that can be set up with forms alone. */
export const checkMenu: MenuItem[] = [
  {
    kind: 'visible-routing',
    title: 'The requests on show reach the right tool',
    help: 'Runs each of the starter’s prompts that has an expected outcome.',
    principle: 'A tool is chosen by how well its name and description fit the request.',
    lesson: 'descriptions-decide#overlap',
    weight: 3,
    params: () => ({}),
    isFirst: true,
  },
  {
    kind: 'unseen-routing',
    title: 'Unseen requests reach the right tool',
    help: 'Runs prompts that learners are not shown, so that a repair has to generalise.',
    principle: 'Describe the kind of request that a tool serves, and not only the examples in front of you.',
    lesson: 'descriptions-decide#anatomy',
    weight: 3,
    params: ([first]) => ({ groups: [newGroup(first)], share: 0.8 }),
  },
  {
    kind: 'roles-filled',
    title: 'Every tool is still there',
    help: 'Fails if a ticked tool is deleted, or any other is present. Renaming is allowed.',
    principle: 'Deleting a tool removes the confusion and the feature with it.',
    weight: 1,
    params: (roles) => ({ roles }),
    isFirst: true,
  },
  {
    kind: 'own-words',
    title: 'No pasted requests or keyword lists',
    help: 'Fails if the prompts are pasted into descriptions, or words are piled up.',
    principle: 'A description must also serve the requests that nobody has thought of yet.',
    weight: 1,
    params: () => ({}),
    isFirst: true,
  },
  {
    kind: 'renamed',
    title: 'Names say what each tool does',
    help: 'Each ticked tool needs a more specific name.',
    principle: 'A vague name works against a good description.',
    lesson: 'descriptions-decide#rename',
    weight: 1,
    params: (roles) => ({ roles }),
  },
  {
    kind: 'rewritten',
    title: 'Descriptions are rewritten',
    help: 'Each ticked tool needs a new description of six words or more.',
    principle: 'Say what the tool does, what it takes and what it returns.',
    lesson: 'descriptions-decide#anatomy',
    weight: 1,
    params: (roles) => ({ roles }),
  },
  {
    kind: 'boundary-stated',
    title: 'Descriptions say where each job ends',
    help: 'Each ticked tool must say what it is not for, or name another tool.',
    principle: 'Tools that are easily confused should each point to the other.',
    lesson: 'descriptions-decide#boundaries',
    weight: 1,
    params: (roles) => ({ roles }),
  },
  {
    kind: 'lint-clean',
    title: 'Tools and parameters are described',
    help: 'The sandbox’s review must find no thin description, undescribed parameter or enum left in prose.',
    principle: 'The model knows only what the definition tells it.',
    lesson: 'parameters-and-results#names',
    weight: 1,
    params: () => ({ rules: ['thin-description', 'undescribed-parameter', 'free-text-enum'] }),
  },
];

export const checkFrom = (
  { kind, title, principle, lesson, weight, params }: MenuItem,
  { tools }: Workspace,
  id = kind,
): LabCheck => ({
  id,
  title,
  weight,
  kind,
  params: params(tools.map(({ name }) => name)),
  principle,
  lesson,
});

export const firstChecks = (starter: Workspace): LabCheck[] =>
  checkMenu.filter(({ isFirst }) => isFirst).map((item) => checkFrom(item, starter));
