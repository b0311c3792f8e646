const TOOL = '`?\\w{1,40}_\\w{1,60}`?';

const anyBreak = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'gi');

const BETWEEN_INSTRUCTIONS = [
  ';\\s',
  // "Use a for x, and b for y"
  `(?<=(?:${TOOL}|\\bthis|\\bit) (?:only )?(?:for|to|when|if) [^;]{1,150}?)(?:,? (?:and|or|but)|,) (?=(?:use |call )?${TOOL} (?:only )?(?:for|to|when|if) )`,
  // "For x use a, and for y use b"; "x goes to a, and y goes to b"; "not x (use a) or y (use b)"
  `(?<=\\b(?:use|call|see|to|by) ${TOOL}\\)?)(?:,? (?:and|or|but)|,) (?!(?:use|call|not|never|rather|instead|then|go)\\b)(?=[a-z]+ [^;_]{1,80} \\(?(?:use|call|see|to|by) ${TOOL})`,
];

export const RULE_CLAUSE_BREAK = anyBreak(...BETWEEN_INSTRUCTIONS);

export const DESCRIPTION_CLAUSE_BREAK = anyBreak(
  ...BETWEEN_INSTRUCTIONS,
  '\\s[—–-]{1,2}\\s|—',
  ',? (?:but|whereas) (?!also)|, while ',
  // An aside, unless it only names the tool for the job before it
  `\\s\\((?=(?:not|no|never|for|does|use|see)\\b)(?!(?:use|see) ${TOOL}(?: instead| for (?:that|those|these))?\\))`,
  // "Lists orders and does not refund them"; "orders, not refunds"
  ",? (?:and|so) (?=(?:it )?(?:does ?n|do ?n|can ?no|can't|will n|won't|is ?n|never|not|should ?n|must n))|, (?=(?:not|never)\\b)",
  // "Lists orders, and for refunds use b"
  ', (?:and )?(?=(?:for|to) [^,]{1,80},? use\\b)',
  // "Not for refunds: those go to b"
  `(?<=\\b(?:not|never|only) [^:]{8,120}): (?=\\w+ [^;_]{1,80}${TOOL})`,
);
