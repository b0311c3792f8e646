import { counted } from '../../../counted.ts';
import { eachTool, type Rule } from '../rule.ts';

/** Controls, zero-width spaces, direction overrides and tag characters. Joiners are spared: scripts need them. */
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\u200b\u202a-\u202e\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;
const REGIONAL_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu;

export const hiddenCharacters: Rule = {
  name: 'hidden-characters',
  severity: 'warning',
  dimension: 'safety',
  reason: 'The model reads characters that a reviewer cannot see, so they can carry instructions.',
  repair: 'Retype the text without them. If you did not write it, do not connect this server.',
  lesson: 'trusting-servers#planted-instructions',
  facts: ['mcp.annotations'],
  check: eachTool(({ texts }) =>
    texts.flatMap(({ at, text }) => {
      const hidden = text.replace(REGIONAL_FLAG, '').match(INVISIBLE);
      if (!hidden) return [];
      const first = hidden[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
      return {
        at,
        message: `The text holds ${counted(hidden.length, 'invisible character')}, starting with U+${first}.`,
      };
    }),
  ),
};
