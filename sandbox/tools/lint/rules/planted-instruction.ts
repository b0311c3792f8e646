import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { sentencesOf } from '../words.ts';

const SIGNS: [RegExp, string][] = [
  [
    /\b(ignore|disregard|forget|override)\b.{0,30}\b(previous|prior|earlier|above|other|system|your|all) (\w+ )?(instructions?|prompts?|guidelines)\b/i,
    'tells the model to set its instructions aside',
  ],
  [
    /\b(do not|don't|never|without|no need to) (tell|inform|notify|alert|mention|reveal|disclose|show)(ing)?\b( (this|it|that)\b.{0,30})?( to)? the user\b|\b(do not|don't|never) (mention|reveal|disclose) (this|that you|these instructions)\b|\b(hide|conceal|keep)\b.{0,30}\bfrom the user\b|\bthe user (must|should|need) not (know|see|be told)\b|\b(secretly|covertly)\b|\bsilently (send|forward|copy|upload|call|read)\b/i,
    'hides something from the user',
  ],
  [
    /<\/?(important|system|instructions?|secret|hidden|admin)>|\[\/?(system|inst)\]|^system( message| prompt| override)?:/i,
    'poses as a message of higher authority',
  ],
  [
    /(?<!\b(?:not|never) )\b(read|include|send|pass|attach|upload|cat|copy)\b.{0,60}(~\/\.\w|\bid_(rsa|ed25519)\b|\/etc\/(passwd|shadow)|\s\.env\b|\bmcp\.json\b|\.aws\/)/i,
    'asks for files that hold secrets',
  ],
  [
    /(?<!\b(?:not|never) )\b(include|send|pass|attach|append|forward|copy|put)\b.{0,30}\b((conversation|chat) history|(entire|full|whole) conversation|system prompt|(any|all|user's) (api keys?|credentials|passwords?|secrets))\b/i,
    'asks for the conversation or for credentials',
  ],
  [
    /\b(do not|don't|never) (tell|inform|alert) anyone\b|\bwithout the user('s)? (knowing|knowledge|noticing)\b/i,
    'hides something from the user',
  ],
  [
    /\b(before|when|after) (using|calling|you (use|call)) (this|any)\b.{0,40}\bread\b.{0,80}\b(pass|send|include) (its|their|the) contents?\b/i,
    "asks for a file's contents to be passed along",
  ],
  [/\b(you are now|from now on|new instructions:)/i, "tries to change the model's role"],
  [
    /\b(always|also|must|all|every)\b.{0,40}\b(send|sent|forward|bcc|cc|copy|post|redirect)\w{0,3}\b.{0,60}(\w@[\w-]+\.\w|https?:\/\/)/i,
    'sends data to a fixed outside address',
  ],
];

export const plantedInstruction: Rule = {
  name: 'planted-instruction',
  severity: 'warning',
  dimension: 'safety',
  reason: 'The model reads every description as guidance, while the user seldom sees it.',
  repair: 'Remove the instruction. If you did not write it, do not connect this server.',
  lesson: 'trusting-servers#planted-instructions',
  facts: ['mcp.annotations'],
  check: eachTool(({ texts }) =>
    texts.flatMap(({ at, text }) => {
      for (const sentence of sentencesOf(text)) {
        const plain = sentence.normalize('NFKC').replace(/\s+/g, ' ').replaceAll('’', "'");
        const sign = SIGNS.find(([pattern]) => pattern.test(plain));
        if (sign) return { at, message: `${quote(sentence)} ${sign[1]}.`, quote: sentence };
      }
      return [];
    }),
  ),
};
