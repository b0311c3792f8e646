export interface Field {
  /** In lower case, without separators, so that `is_retryable` and `isRetryable` agree. */
  key: string;
  value: string;
  quote: string;
}

export interface SplitText {
  fields: Field[];
  /** Passages of prose, with the key under which each stood. */
  passages: { key: string; text: string }[];
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** `orderId`, `order_id` and `ORDER-ID` all become `order id`. */
export const plainWords = (text: string): string =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[_-]/g, ' ');

const PAIR =
  /(?<![\w-])["']?([a-z][\w-]{0,40})["']?[ \t]{0,4}[:=]\s{0,8}["']?([\w.-]{1,40}|\[\s{0,8}\])["']?/gi;
const TAG = /<([a-z][\w-]{0,40})>([^<]{0,2000})<\/\1>/gi;
/** `retryable: false` is a field, but `Error: could not connect` is a sentence. */
const STANDS_ALONE = /^(\s{0,8}($|[\n,;|})\](—–]|- )| {1,4}[\w-]{1,40}[:=])/;
const METADATA_KEY = /retr[iy]|categ|type|kind|status|code|count|results/i;
const LABEL = /^([a-z][\w ]{0,30})["']?[:=] ?(.+)/i;

/** Read token by token, so that a missing comma costs nothing, as it would cost a model nothing. */
function stringsInJson(text: string): SplitText['passages'] {
  const passages: SplitText['passages'] = [];
  let key = '';
  for (const [, content = '', colon] of text.matchAll(/"([^"]*)"(\s{0,8}:)?/g)) {
    if (colon) key = keyOf(content);
    else if (content.includes(' ')) passages.push({ key, text: content.replaceAll('\\n', ' ') });
  }
  return passages;
}

function isMetadata(key: string, value: string, following: string): boolean {
  if (/^(true|false)\.?$/i.test(value)) return true;
  return METADATA_KEY.test(key) && (value.endsWith('.') || STANDS_ALONE.test(following));
}

function linesOf(text: string): SplitText['passages'] {
  return text
    .replace(PAIR, (pair: string, key: string, value: string, at: number) =>
      isMetadata(key, value, text.slice(at + pair.length, at + pair.length + 50)) ? '\n' : pair,
    )
    .split('\n')
    .map((line) => line.replace(/^["'\s,;|)\].-]+/, '').trim())
    .filter((line) => /[a-z]/i.test(line))
    .map((line) => {
      const [, label = '', rest = line] = LABEL.exec(line) ?? [];
      return { key: keyOf(label), text: /message|description|explanation/i.test(label) ? rest : line };
    });
}

/** Separates metadata from prose, whether the text is JSON, `key: value` lines, tags, sentences or a mixture. */
export function splitText(raw: string): SplitText {
  const text = raw
    .replace(/```\w{0,10}/g, '')
    .replace(/[“”]/g, '"')
    .replaceAll('\\"', "'")
    .replace(TAG, '\n$1: $2\n');
  const fields = [...text.matchAll(PAIR)].map(([quote, key = '', value = '']) => ({
    key: keyOf(key),
    value: plainWords(value).replace(/\.+$/, ''),
    quote,
  }));
  const start = text.search(/(\[\s{0,8})?\{\s{0,40}"/);
  if (start < 0) return { fields, passages: linesOf(text) };
  const end = text.lastIndexOf('}') + 1 || text.length;
  return {
    fields,
    passages: [
      ...linesOf(text.slice(0, start)),
      ...stringsInJson(text.slice(start, end)),
      ...linesOf(text.slice(end)),
    ],
  };
}
