/** Percentages, measured by `npm run fit`, which writes mock-accuracy.json. */
export interface AccuracyRow {
  id: string;
  /** Inline Markdown. */
  label: string;
  cases: number;
  bm25?: number;
  provisional: number;
  mock: number;
  target?: number;
}

export interface CalibrationRow {
  from: number;
  to: number;
  cases: number;
  claimed: number;
  right: number;
}

export interface AccuracyReport {
  groups: { title: string; rows: AccuracyRow[] }[];
  calibration: CalibrationRow[];
}

/** The cells that both the site and the manual show. */
export interface Table {
  headings: string[];
  groups: { title?: string; rows: string[][] }[];
}

const percent = (value: number | undefined, digits = 1): string =>
  value === undefined ? '–' : `${value.toFixed(digits)}%`;

const targetOf = ({ target, mock }: AccuracyRow): string =>
  target !== undefined && mock < target ? `${target}%, missed` : percent(target, 0);

export const accuracyTable = ({ groups }: AccuracyReport): Table => ({
  headings: ['Measure', 'Mock', 'Target', 'No encoder', 'BM25', 'Cases'],
  groups: groups.map(({ title, rows }) => ({
    title,
    rows: rows.map((row) => [
      row.label,
      percent(row.mock),
      targetOf(row),
      percent(row.provisional),
      percent(row.bm25),
      String(row.cases),
    ]),
  })),
});

export const calibrationTable = ({ calibration }: AccuracyReport): Table => ({
  headings: ['Confidence', 'On average', 'Was right', 'Cases'],
  groups: [
    {
      rows: calibration.map(({ from, to, claimed, right, cases }) => [
        `${from}–${to}%`,
        percent(claimed, 0),
        percent(right, 0),
        String(cases),
      ]),
    },
  ],
});
