import type { Catalogue } from '../study/catalogue.ts';
import { loadExam, loadTasks } from './exam.ts';
import { loadLabs } from './labs.ts';
import { loadLessons } from './lessons.ts';
import { loadQuestions } from './questions.ts';

const only = <T, Key extends keyof T>(items: T[], keys: Key[]): Pick<T, Key>[] =>
  items.map((item) => Object.fromEntries(keys.map((key) => [key, item[key]])) as Pick<T, Key>);

export const loadCatalogue = (): Catalogue => ({
  tasks: loadTasks(),
  questions: only(loadQuestions(), [
    'id',
    'task',
    'points',
    'frame',
    'difficulty',
    'family',
    'scenario',
    'reserve',
    'lesson',
    'lab',
  ]),
  lessons: only(loadLessons(), ['slug', 'title', 'task', 'beyond', 'minutes', 'points', 'labs']),
  labs: only(loadLabs(), ['id', 'title', 'task', 'core', 'minutes', 'points']),
  minutesPerQuestion: loadExam().minutes / loadExam().items,
});
