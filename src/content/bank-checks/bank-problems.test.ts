import { describe, expect, it } from 'vitest';
import { questionFileSchema } from '../question-schema.ts';
import { loadQuestionFiles } from '../questions.ts';
import { bankProblems } from './bank-problems.ts';
import { itemsOf } from './item.ts';
import { strategyScores } from './strategies.ts';

const OPTIONS = {
  wait: 'Wait and resend.',
  fix: 'Correct the date.',
  stop: 'Explain the rule.',
  pass: 'Hand it over.',
};
const WHY = { wait: 'It clears.', fix: 'It is valid.', stop: 'No rule applies.', pass: 'Too soon.' };

const question = (changes = {}) => ({
  id: 'q',
  points: ['9.1.1'],
  frame: 'exam',
  difficulty: 1,
  stem: 'A booking call times out. What should the agent do?',
  key: ['wait'],
  why: WHY,
  lesson: 'errors#retry',
  ...changes,
});

const file = (questions = [question()], options = {}, id = 'a') => ({
  id,
  path: `${id}.yaml`,
  data: questionFileSchema.parse({ options: { ...OPTIONS, ...options }, questions }),
});

const withQuestion = (changes = {}) => bankProblems([file([question(changes)])]);
const withOptions = (options = {}) => bankProblems([file([question()], options)]);
const withFiveOptions = (changes = {}) =>
  bankProblems([
    file([question({ why: { ...WHY, log: 'No help.' }, ...changes })], { log: 'Log the fault.' }),
  ]);
const only = (text = '') => [expect.stringContaining(text)];

it('finds nothing wrong with the real bank', () => {
  expect(bankProblems(loadQuestionFiles())).toEqual([]);
});

it('names the file, the field and the repair', () => {
  expect(withFiveOptions({ key: ['wait', 'fix'] })).toEqual([
    'a.yaml: q.stem: The key has 2 options. End the stem with "Select two."',
  ]);
});

describe('a question', () => {
  it.each([
    [{ key: ['gone'] }, 'q.key: "gone" is not an option'],
    [{ key: ['constructor'] }, 'q.key: "constructor" is not an option'],
    [{ stem: 'Which? Select two.' }, 'Remove "Select two."'],
    [{ why: { ...WHY, fix: ' ' } }, 'q.why.fix: It is missing'],
    [{ why: { ...WHY, extra: 'Because.' } }, 'q.why.extra: There is no such option'],
    [{ stem: 'A call fails. Which step is NOT useful?' }, 'asks in the negative'],
    [{ stem: 'All of these help, except:' }, 'asks in the negative'],
    [{ stem: 'A timeout calls for an' }, 'ends in "a" or "an"'],
    [{ why: { ...WHY, fix: 'B is right.' } }, 'q.why.fix: "B is right" depends on the order'],
    [{ why: { ...WHY, fix: 'Unlike option C, it fails.' } }, '"option C"'],
    [{ today: 'The last option now works.' }, 'q.today: "last option"'],
  ])('is refused with %j', (changes, message) => {
    expect(withQuestion(changes)).toEqual(only(message));
  });

  it.each([
    { stem: 'The call did not finish. What should the agent do?' },
    { stem: 'Which step is **not** useful?' },
    { stem: 'What explains the message "file not found"?' },
    { why: { ...WHY, fix: 'A date is fine, and so is `grep -A or B`.' } },
  ])('is accepted with %j', (changes) => {
    expect(withQuestion(changes)).toEqual([]);
  });

  it('is refused when only its key repeats the stem', () => {
    expect(withOptions({ wait: 'Time a booking call.' })).toEqual(
      only('repeats its words time, booking, call'),
    );
  });
});

describe('a multiple-response question', () => {
  const pickTwo = { key: ['wait', 'fix'], stem: 'Which steps help? Select two.\n' };

  it('is accepted with five options, and refused with four', () => {
    expect(withFiveOptions(pickTwo)).toEqual([]);
    expect(withQuestion(pickTwo)).toEqual(only('There are 4. Write exactly 5.'));
  });

  it.each([
    [{ key: ['wait', 'wait'] }, 'An id is repeated'],
    [{ key: ['wait', 'fix', 'stop', 'pass', 'log'], stem: 'Select five.' }, 'Every option is correct'],
    [{ stem: 'Which? Select three.' }, 'End the stem with "Select two."'],
  ])('is refused with %j', (changes, message) => {
    expect(withFiveOptions({ ...pickTwo, ...changes })).toEqual(only(message));
  });

  it('cannot have a single-answer sibling', () => {
    const family = file([question(), question({ ...pickTwo, id: 'r' })]);
    expect(bankProblems([family])).toContainEqual(expect.stringContaining('q.key: A family cannot mix'));
  });
});

describe('options', () => {
  it.each([
    [{ stop: 'correct the date. ' }, 'options.stop: It repeats another option'],
    [{ stop: 'Both of the above' }, 'options.stop: "Both of the above"'],
    [{ stop: 'Go on and hope.' }, '"and hope" admits a flaw'],
    [{ wait: 'Return an error naming the bad field', fix: 'Retry', stop: 'Stop' }, 'times as long'],
    [{ stop: 'Always refuse it.' }, 'only in distractors'],
    [{ wait: 'Usually, resend.' }, 'only in the key'],
  ])('are refused with %j', (options, message) => {
    expect(withOptions(options)).toEqual(only(message));
  });

  it('number four in a single-answer question', () => {
    expect(withFiveOptions()).toEqual(only('a.yaml: options: There are 5. Write exactly 4.'));
  });
});

describe('a family', () => {
  const first = question({ pivot: 'It is a timeout.' });
  const sibling = (changes = {}) =>
    question({ id: 'r', key: ['fix'], pivot: 'The date is bad.', ...changes });

  it('may share a stem, and have a long option that is not always the key', () => {
    expect(
      bankProblems([file([first, sibling()], { wait: 'Wait for a few seconds, and then resend it.' })]),
    ).toEqual([]);
  });

  it.each([
    [{ pivot: undefined }, 'r.pivot: It is missing'],
    [{ key: ['wait'] }, 'r.key: A sibling has the same key'],
    [{ frame: 'today' }, 'r.frame'],
    [{ id: 'q' }, 'q.id: It is already used in a.yaml'],
  ])('is refused with %j', (changes, message) => {
    expect(bankProblems([file([first, sibling(changes)])])).toEqual(only(message));
  });
});

describe('the bank', () => {
  it('refuses a near-duplicate in another file', () => {
    const twin = question({ id: 'r', stem: 'A booking call times out again. What should the agent do?' });
    expect(bankProblems([file(), file([twin], {}, 'b')])).toEqual(
      only('b.yaml: r.stem: It nearly repeats q'),
    );
  });

  it('shares a mark between tied options, and leaves out multiple-response questions', () => {
    const { data } = file([question({ key: ['fix'] }), question({ key: ['wait', 'stop'] })]);
    expect(strategyScores(itemsOf(data))).toMatchObject({
      'the longest option': 1 / 2,
      'the shortest option': 0,
      'the option that echoes the stem most': 1 / 4,
      'the option written second': 1,
    });
  });

  it.each([
    'options: Always choosing the longest option scores 100%, above 32%',
    'options: Always choosing the shortest option scores 0%, below 18%',
    'questions: Questions in families make up 0%, below 60%',
    'recall: Recall questions make up 100%, above 15%',
    'key: Multiple-response questions make up 0%, below 5%',
    'difficulty: Questions of difficulty 3 make up 0%, below 10%',
  ])('reports "%s" when it is lopsided', (message) => {
    const files = Array.from({ length: 50 }, (_, n) =>
      file(
        [question({ id: `q${n}`, stem: `Case${n}?`, recall: true })],
        { wait: 'Wait, and resend it.' },
        `f${n}`,
      ),
    );
    expect(bankProblems(files)).toContainEqual(expect.stringContaining(`content/questions: ${message}`));
  });
});
