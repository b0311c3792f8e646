import { loadEvents, record } from '../../storage/log.ts';
import { eventsOf } from '../../storage/merge.ts';
import { isCorrect } from './mark.ts';

const optionsOf = (form: HTMLFormElement): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>('input[name="option"]'),
];
const valuesOf = (inputs: HTMLInputElement[]): string[] => inputs.map(({ value }) => value);
const keyIn = (form: HTMLFormElement): string[] =>
  valuesOf(optionsOf(form).filter(({ dataset }) => dataset.correct));

function setMark(form: HTMLFormElement, mark: string): void {
  form.dataset.mark = mark;
  for (const input of optionsOf(form)) input.disabled = mark === 'right' || mark === 'wrong';
}

function answer(form: HTMLFormElement): void {
  const { question = '', family, run, drill, mark } = form.dataset;
  if (mark === 'right' || mark === 'wrong') return;
  const key = keyIn(form);
  const chosen = valuesOf(optionsOf(form).filter(({ checked }) => checked));
  // Too few or too many choices is a slip, not a wrong answer: it gets guidance and is not recorded.
  const isComplete = chosen.length === key.length;
  const correct = isCorrect(key, chosen);
  setMark(form, isComplete ? (correct ? 'right' : 'wrong') : 'incomplete');
  if (!isComplete) return;

  form.querySelector<HTMLElement>('.verdict')?.focus();
  const confident = new FormData(form).has('confident') || undefined;
  void record(
    drill
      ? { type: 'drill-answer', drill, seed: question, chosen, correct }
      : { type: 'answer', question, family, run, chosen, correct, confident },
  );
}

const questionFormOf = ({ target }: Event): HTMLFormElement | undefined =>
  target instanceof HTMLFormElement && target.dataset.question ? target : undefined;

/** Shows the last answer to each question that is plain HTML; a run restores its own. */
export async function restoreAnswers(): Promise<void> {
  const latest = new Map(eventsOf(await loadEvents(), 'answer').map((event) => [event.question, event]));
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-question]:not([data-run])')) {
    const chosen = latest.get(form.dataset.question ?? '')?.chosen;
    const options = optionsOf(form);
    if (!chosen?.length || options.some(({ checked }) => checked)) continue;
    if (!chosen.every((id) => valuesOf(options).includes(id))) continue;
    for (const input of options) input.checked = chosen.includes(input.value);
    setMark(form, isCorrect(keyIn(form), chosen) ? 'right' : 'wrong');
  }
}

document.addEventListener('submit', (event) => {
  const form = questionFormOf(event);
  if (!form) return;
  event.preventDefault();
  answer(form);
});

document.addEventListener('reset', (event) => {
  const form = questionFormOf(event);
  if (!form) return;
  setMark(form, '');
  optionsOf(form)[0]?.focus();
});
