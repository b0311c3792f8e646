/** What a header can mean. Ids come in the order in which one is preferred as a person's own. */
const headers = {
  id: [
    /^(student|learner|candidate|participant|employee|staff|matric(ulation)?|registration|roll)(id|number|no|num)$/,
    /^(sisuserid|sisid|idnumber|orgdefinedid)$/,
    /^(id|sid|uid|userid)$/,
    /^(sisloginid|loginid|login|username|netid)$/,
    /^(student|learner)?email(address)?$/,
    /^(identifier|integrationid)$/,
  ],
  name: [/^((student|learner|participant|candidate)(name)?|(full|display)?name|label)$/],
  firstName: [/^(firstname|givenname|forename|first)s?$/],
  lastName: [/^(lastname|familyname|surname|last)$/],
  score: [/^(score|points|mark|grade|total)$/],
  maximum: [/^maximumgrade$/],
  comment: [/^(comments?|feedback(comments)?)$/],
};

export type Meaning = keyof typeof headers;

export const plainHeader = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The positions of the columns that have a meaning, the likeliest first. */
export function columnsFor(header: string[], meaning: Meaning): number[] {
  const plain = header.map(plainHeader);
  return headers[meaning].flatMap((pattern) =>
    plain.flatMap((cell, column) => (pattern.test(cell) ? [column] : [])),
  );
}

export const identifyingCount = (cells: string[]): number =>
  (['id', 'name', 'firstName', 'lastName'] as const).flatMap((meaning) => columnsFor(cells, meaning)).length;
