import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';

const PLACEHOLDER =
  /^((TODO|TBD|FIXME)\b(?! list)|[Ll]orem ipsum)|^([Tt]odo|[Nn]\/?[Aa]|[Nn]one|[Nn]o description|[Dd]escription)\.?$/;

export const missingDescription: Rule = {
  name: 'missing-description',
  severity: 'warning',
  dimension: 'clarity',
  reason:
    'The description is the main thing that the model chooses by; without one it guesses from the name.',
  repair: 'Say what the tool does, when to use it, when not to, and what it returns.',
  lesson: 'descriptions-decide#anatomy',
  facts: ['api.tool.design'],
  check: eachTool(({ description }) => {
    if (description === '') return { at: ['description'], message: 'The tool has no description.' };
    if (!PLACEHOLDER.test(description)) return;
    return { at: ['description'], message: `${quote(description)} is a placeholder.`, quote: description };
  }),
};
