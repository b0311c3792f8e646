import { inTurn } from '../../sandbox/selector/embedded.ts';
import { mean } from '../../sandbox/selector/maths.ts';
import { CONFIDENT } from '../../sandbox/selector/select.ts';
import type { AccuracyReport, AccuracyRow, CalibrationRow } from '../../src/reference/mock-accuracy.ts';
import { bm25Answerer, crowded, type Fit } from './cross-validate.ts';
import { type Answer, accuracyOf, answerOf, type Measure, measures, percent } from './measures.ts';
import type { LabelledCase } from './own-cases.ts';

interface Fits {
  encoder: Fit;
  lexical: Fit;
}

const BANDS = [0, CONFIDENT, 0.7, 0.85, 0.95, 1];

async function rowsFor(
  list: Measure[],
  cases: LabelledCase[],
  fits: Fits,
  baseline: (item: LabelledCase) => Answer,
): Promise<AccuracyRow[]> {
  const relevant = cases.filter((item) => list.some(({ covers }) => covers(item)));
  const answersOf = ({ selectUnseen }: Fit): Promise<Answer[]> =>
    inTurn(relevant, async (item) => answerOf(item, await selectUnseen(item)));
  const [mock, provisional, bm25] = [
    await answersOf(fits.encoder),
    await answersOf(fits.lexical),
    relevant.map(baseline),
  ];
  return list.map((measure) => ({
    id: measure.id,
    label: measure.label,
    cases: relevant.filter(measure.covers).length,
    // BM25 fills no arguments.
    bm25: measure.id.endsWith('arguments') ? undefined : accuracyOf(measure, bm25),
    provisional: accuracyOf(measure, provisional),
    mock: accuracyOf(measure, mock),
    target: measure.target,
  }));
}

/** How often the likeliest outcome is right, by how likely the mock said that it was. */
async function calibration(cases: LabelledCase[], { selectUnseen }: Fit): Promise<CalibrationRow[]> {
  const single = cases.filter(({ expected }) => expected.length < 2);
  const claims = await inTurn(single, async (item) => {
    const selection = await selectUnseen(item);
    const { calls, candidates, noCallProbability } = selection;
    const [top] = candidates;
    const isRight =
      item.expected.length === 0
        ? answerOf(item, selection).called.length === 0
        : calls[0]?.tool === item.expected[0];
    return { confidence: calls.length > 0 && top ? top.probability : noCallProbability, isRight };
  });
  return BANDS.slice(1).map((to, index) => {
    const from = BANDS[index] ?? 0;
    const band = claims.filter(({ confidence }) => confidence >= from && (confidence < to || to === 1));
    return {
      from: Math.round(100 * from),
      to: Math.round(100 * to),
      cases: band.length,
      claimed: Math.round(100 * mean(band.map(({ confidence }) => confidence))),
      right: Math.round(percent(band.map(({ isRight }) => isRight))),
    };
  });
}

export async function accuracyReport(
  outside: LabelledCase[],
  heldOut: LabelledCase[],
  fits: Fits,
): Promise<AccuracyReport> {
  const baseline = bm25Answerer(outside);
  return {
    groups: [
      { title: 'Public cases', rows: await rowsFor(measures.public, outside, fits, baseline) },
      { title: 'Course cases', rows: await rowsFor(measures.course, outside, fits, baseline) },
      { title: 'Held-out cases', rows: await rowsFor(measures.heldOut, heldOut, fits, baseline) },
      { title: 'Among 40 tools', rows: await rowsFor(measures.crowded, crowded(outside), fits, baseline) },
    ],
    calibration: await calibration([...outside, ...heldOut], fits.encoder),
  };
}
