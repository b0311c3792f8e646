import { editQuestion } from '../builtins/edit-question.ts';
import { grepQuestion } from '../builtins/grep-question.ts';
import { pick } from '../random.ts';
import type { Drill } from './drill.ts';

const drill: Drill = {
  title: 'What this Edit or Grep does',
  task: '2.5',
  lesson: 'editing-files#edit',
  generate: (random) => pick([editQuestion, grepQuestion], random)(random),
};

export default drill;
