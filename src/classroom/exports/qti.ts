import { strToU8, zipSync } from 'fflate';
import { stampOf } from '../assignment/stamps.ts';
import type { HtmlQuestion } from './bank.ts';
import { type Markup, markup, xmlDocument } from './markup.ts';

const material = (html: Markup): Markup =>
  markup`<material><mattext texttype="text/html">${html.text}</mattext></material>`;

const field = (label: string, entry: string): Markup =>
  markup`<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

const isChosen = (ident: string): Markup => markup`<varequal respident="response1">${ident}</varequal>`;

const showFeedback = (condition: Markup, ident: string): Markup =>
  markup`<respcondition continue="Yes"><conditionvar>${condition}</conditionvar><displayfeedback feedbacktype="Response" linkrefid="${ident}"/></respcondition>`;

const feedback = (ident: string, html: Markup): Markup =>
  markup`<itemfeedback ident="${ident}"><flow_mat>${material(html)}</flow_mat></itemfeedback>`;

function itemXml({ id, stem, general, options, keyCount }: HtmlQuestion): Markup {
  const choices = options.map((option) => ({ ...option, ident: `${id}_${option.id}` }));
  const isSingle = keyCount === 1;
  const fullMarks = isSingle
    ? choices.filter(({ correct }) => correct).map(({ ident }) => isChosen(ident))
    : markup`<and>${choices.map(({ correct, ident }) => (correct ? isChosen(ident) : markup`<not>${isChosen(ident)}</not>`))}</and>`;
  return markup`<item ident="${id}" title="${id}">
<itemmetadata><qtimetadata>
${field('question_type', isSingle ? 'multiple_choice_question' : 'multiple_answers_question')}
${field('points_possible', '1')}
</qtimetadata></itemmetadata>
<presentation>
${material(stem)}
<response_lid ident="response1" rcardinality="${isSingle ? 'Single' : 'Multiple'}"><render_choice shuffle="Yes">
${choices.map(({ ident, text }) => markup`<response_label ident="${ident}">${material(text)}</response_label>`)}
</render_choice></response_lid>
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
${showFeedback(markup`<other/>`, 'general_fb')}
${choices.map(({ ident }) => showFeedback(isChosen(ident), `${ident}_fb`))}
<respcondition continue="No"><conditionvar>${fullMarks}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
</resprocessing>
${feedback('general_fb', general)}
${choices.map(({ ident, why }) => feedback(`${ident}_fb`, why))}
</item>`;
}

/** A QTI 1.2 package in the dialect that Canvas imports. */
export function qtiZip(questions: HtmlQuestion[], title: string): Uint8Array<ArrayBuffer> {
  // Canvas overwrites a quiz that has the same identifier, so each set of questions has its own.
  const ident = `toolwright_${stampOf([title, questions.map(({ id }) => id)])}`;
  const path = `${ident}.xml`;
  const assessment = markup`<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="${ident}" title="${title}"><section ident="root_section">
${questions.map(itemXml)}
</section></assessment>
</questestinterop>`;
  const manifest = markup`<manifest identifier="${ident}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources><resource identifier="${ident}" type="imsqti_xmlv1p2" href="${path}"><file href="${path}"/></resource></resources>
</manifest>`;
  return zipSync({
    'imsmanifest.xml': strToU8(xmlDocument(manifest)),
    [path]: strToU8(xmlDocument(assessment)),
  });
}
