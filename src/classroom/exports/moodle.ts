import { groupBy } from '../../../sandbox/group-by.ts';
import type { HtmlQuestion } from './bank.ts';
import { type Markup, markup, xmlDocument } from './markup.ts';

/** Moodle takes HTML as escaped text. */
const richText = (html: Markup): Markup => markup`<text>${html.text}</text>`;

/** Moodle has no all-or-nothing marking. The nearest is that one wrong choice cancels every right one. */
function fractionOf(correct: boolean, keyCount: number): number {
  if (correct) return Number((100 / keyCount).toFixed(5));
  return keyCount > 1 ? -100 : 0;
}

const questionXml = ({
  id,
  stem,
  general,
  options,
  keyCount,
  tags,
}: HtmlQuestion): Markup => markup`<question type="multichoice">
<name><text>${id}</text></name>
<questiontext format="html">${richText(stem)}</questiontext>
<generalfeedback format="html">${richText(general)}</generalfeedback>
<defaultgrade>1</defaultgrade>
<idnumber>${id}</idnumber>
<single>${String(keyCount === 1)}</single>
<shuffleanswers>true</shuffleanswers>
<answernumbering>abc</answernumbering>
${options.map(
  ({ correct, text, why }) =>
    markup`<answer fraction="${fractionOf(correct, keyCount)}" format="html">${richText(text)}<feedback format="html">${richText(why)}</feedback></answer>`,
)}
<tags>${tags.map((tag) => markup`<tag><text>${tag}</text></tag>`)}</tags>
</question>`;

export function moodleXml(questions: HtmlQuestion[]): string {
  const categories = groupBy(questions, ({ task, reserve }) => `${reserve ? 'Reserve/' : ''}Task ${task}`);
  const sections = [...categories].flatMap(([category, own]) => [
    markup`<question type="category"><category><text>$course$/Toolwright/${category}</text></category></question>`,
    ...own.map(questionXml),
  ]);
  return xmlDocument(markup`<quiz>\n${sections}\n</quiz>`);
}
