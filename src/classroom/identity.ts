/** Ids match whatever their case or spacing. Leading zeros count: 007 and 7 may be two people. */
export const idKey = (id: string): string =>
  id
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();

export const nameWords = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "Zoë Adams" and "ADAMS, Zoe" are one name. */
export const nameKey = (name: string): string => nameWords(name).sort().join(' ');
