import Papa from 'papaparse';

export type Cell = string | number;

/** What a spreadsheet would run. A lone dash, which is Moodle's "no grade", and a negative number are harmless. */
const FORMULA = /^(?!-[\d.,]*$)(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** With a byte-order mark, without which Excel garbles accents. Text that looks like a formula stays text. */
export const writeCsv = (rows: Cell[][], delimiter = ','): string =>
  `\ufeff${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA, quotes: (cell) => /[;,\t]/.test(String(cell)) })}\r\n`;
