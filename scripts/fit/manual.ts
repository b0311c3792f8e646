import {
  type AccuracyReport,
  accuracyTable,
  calibrationTable,
  type Table,
} from '../../src/reference/mock-accuracy.ts';

const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;

function markdownOf({ headings, groups }: Table): string {
  const rows = groups.flatMap(({ title, rows }) =>
    title ? [headings.map((_, index) => (index ? '' : `**${title}**`)), ...rows] : rows,
  );
  return [headings, headings.map((_, index) => (index ? '--:' : '---')), ...rows].map(line).join('\n');
}

const between = (text: string, marker: string, table: Table): string =>
  text.replace(
    new RegExp(`(?<=<!-- ${marker} -->\n)[^]*(?=<!-- /${marker} -->)`),
    () => `${markdownOf(table)}\n`,
  );

/** docs/mock.md with its two tables brought up to date. */
export const withFigures = (manual: string, report: AccuracyReport): string =>
  between(between(manual, 'accuracy', accuracyTable(report)), 'calibration', calibrationTable(report));
