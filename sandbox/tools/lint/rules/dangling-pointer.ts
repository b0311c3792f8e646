import { quote } from '../../wording.ts';
import { danglingPointers } from '../pointers.ts';
import { eachTool, type Rule } from '../rule.ts';

export const danglingPointer: Rule = {
  name: 'dangling-pointer',
  severity: 'warning',
  dimension: 'distinctness',
  reason: 'A pointer to a tool that is not there sends the model nowhere, usually after a rename.',
  repair: 'Correct the name, add the tool, or remove the pointer.',
  lesson: 'descriptions-decide#boundaries',
  facts: ['api.tool.design'],
  check: eachTool(({ texts }, { knownNames }) =>
    texts.flatMap(({ at, text }) =>
      danglingPointers(text, knownNames).map((name) => ({
        at,
        message: `It points to ${quote(name)}, but there is no tool of that name.`,
        quote: name,
      })),
    ),
  ),
};
