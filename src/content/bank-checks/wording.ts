import type { QuestionFile } from '../question-schema.ts';
import { type Item, type Problem, problemIf } from './item.ts';
import { ownProse } from './words.ts';

const POSITION_REFERENCES = [
  /\b(all|none|both|either|neither|any) of the (above|below|options|answers)\b/i,
  /\b(first|second|third|fourth|fifth|last|previous|next) (option|answer choice)\b/i,
  /\b(option|answer) (above|below)\b/i,
  /\b([Oo]ption|[Aa]nswer|[Cc]hoice)s? \(?[A-E1-5]\b/,
  /\b[A-E] (is (right|wrong|correct|incorrect)|(and|or) [A-E]\b)/,
  /(^|\s)\([A-Ea-e]\)/,
];

const CONFESSION =
  /\b(even though|despite|at the (cost|risk|expense) of|and hope|hoping|blindly|silently|needlessly|regardless of|without (checking|testing|validating|verifying|telling))\b/i;

const NEGATIVE_QUESTION =
  /(^|[.!?:]\s+)(which|what|all|each)\b[^.!?]*\b(not|except|least likely)\b[^.!?]*[?:]?$/i;

function positionProblems(field: string, text = ''): Problem[] {
  const prose = ownProse(text);
  const found = POSITION_REFERENCES.map((pattern) => prose.match(pattern)?.[0].trim()).find(Boolean);
  return problemIf(
    found !== undefined,
    field,
    `"${found}" depends on the order of the options, which are shuffled. Name the idea instead.`,
  );
}

function stemProblems(stem: string): Problem[] {
  const prose = ownProse(stem)
    .replace(/Select \w+\.\s*$/, '')
    .trim();
  const unemphasised = prose.replace(/\*\*[^*]+\*\*/g, '…');
  const lastParagraph = unemphasised.split(/\n\s*\n/).at(-1) ?? '';
  return [
    ...problemIf(
      NEGATIVE_QUESTION.test(lastParagraph),
      'stem',
      'It asks in the negative. Ask positively, or put the negative word in bold.',
    ),
    ...problemIf(
      /\ban?[\s:.…]*$/i.test(prose),
      'stem',
      'It ends in "a" or "an", which gives the key away by grammar. Ask a whole question.',
    ),
  ];
}

export function questionWordingProblems({ stem, why, pivot, today }: Item): Problem[] {
  return [
    ...stemProblems(stem),
    ...positionProblems('stem', stem),
    ...positionProblems('pivot', pivot),
    ...positionProblems('today', today),
    ...Object.entries(why).flatMap(([id, text]) => positionProblems(`why.${id}`, text)),
  ];
}

export function optionWordingProblems({ options }: QuestionFile): Problem[] {
  return Object.entries(options).flatMap(([id, text]) => {
    const confession = ownProse(text).match(CONFESSION)?.[0];
    return [
      ...positionProblems(`options.${id}`, text),
      ...problemIf(
        confession !== undefined,
        `options.${id}`,
        `"${confession}" admits a flaw. Word it as its advocate would, and move the flaw to the explanation.`,
      ),
    ];
  });
}
