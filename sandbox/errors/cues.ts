import type { Category } from './schema.ts';

/** Whole words or phrases in the output of `plainWords`; `~` stands for any ending. */
const anyOf = (...phrases: string[]): RegExp =>
  new RegExp(`\\b(?:${phrases.join('|').replaceAll('~', '[a-z]{0,8}')})(?![a-z0-9])`);

const NOT = "(?:not|never|cannot|[a-z]{2,6}n't)";
const GAP = "(?: [a-z0-9$£€'.:]{1,24}){0,4}";

/** A strong cue names the category or its textbook cause. A weak one only leans towards it. */
export const categoryCues: Record<Category, { strong: RegExp; weak: RegExp }> = {
  transient: {
    strong: anyOf(
      'transient|temporar~|timed? ?out~|timing out|rate limit~|throttl~|overload~|outage|unreachable|intermittent',
      'service unavailable|too many requests|momentar~|briefly|glitch|blip|hiccup|took too long|50[234]|429|deadline exceeded',
      `${NOT} (?:respond|answer|reply)~`,
    ),
    weak: anyOf(
      'unavailable|slow|passing|busy|offline|down|maintenance|network|connect~|restart~|shortly|later|right now|at the moment|no response',
      `(?:${NOT}|unable to)(?: be)? reach~`,
    ),
  },
  validation: {
    strong: anyOf(
      'validation|invalid|malformed|bad (?:request|input|argument)|did you mean|ill formed|misformatted|badly formed|input error',
      `${NOT}(?: an?| in a)? (?:valid|well formed)`,
      `(?:wrong|incorrect|expected|required|correct|right)${GAP} (?:format|form|type|pattern|shape)`,
      `(?:fix|correct|reformat)~ (?:the|it|your|that|this)`,
    ),
    weak: anyOf(
      'format~|form|expect~|missing|wrong|incorrect|corrected|typo|prefix|digits|starts? with|unrecogni~|pattern|argument|parameter|400',
      '(?:must|should|needs? to|has to) (?:be|match|start|begin|look|have|contain|include)|looks? like|not found',
    ),
  },
  business: {
    strong: anyOf(
      'business(?! (?:account|customer|order|day|hour))|polic(?:y|ies)|ineligible|non ?refundable|final sale',
      `(?:${NOT}|no longer)(?: be)? (?:eligible|refundable|qualif~)`,
      '(?:refund|return|cancellation|day)s? (?:window|period|limit|deadline)',
    ),
    weak: anyOf(
      'rules?|window|limit|exceed~|maximum|outside|past|too (?:late|old)|only|within|terms|store credit|\\d{1,3} days?',
      `${NOT}(?: be)? (?:allowed|permitted|refunded)`,
    ),
  },
  permission: {
    strong: anyOf(
      'permissions?|forbidden|unauthori[sz]ed|unauthenticated|access denied|denied access|privileges?|40[13]',
      `only${GAP} (?:team|staff|manager|supervisor|admin~|human|person) (?:can|may)`,
      `${NOT} authori[sz]ed|authori[sz]ation|authentication|credentials?|scopes?|access rights`,
      `(?:no|lack~|without|insufficient|${NOT} have)${GAP} (?:access|rights?|authority|role)`,
      `(?:token|licen[cs]e|subscription|key)${GAP} (?:expired|revoked|lapsed|rejected|invalid|r[ua]n out|out of date)`,
      '(?:expired|revoked|invalid|rejected|refused)(?: the| our)?(?: api)? (?:key|token)|access (?:was |is )?(?:refused|denied)',
    ),
    weak: anyOf(
      'access|denied|role|token|api key|escalat~|hand (?:it |this )?(?:over|off)|human|person|team|admin~|staff|auth|renew~|this agent',
      `${NOT} (?:allowed|permitted)`,
    ),
  },
};

/** Category names as they appear in metadata, which may be terser than prose. */
export const categoryNames: Record<Category, RegExp> = {
  transient: anyOf(
    'transient|temporar~|timeout|timed out|rate limit~|unavailable|network|overload~|outage|unreachable',
  ),
  validation: anyOf('validation|invalid|input|argument|bad request|malformed|format'),
  business: anyOf('business|policy|rule|ineligible|not eligible'),
  permission: anyOf('permissions?|auth~|unauth~|access|forbidden|scope|credentials?'),
};

export const CONDITION = /\b(?:if|unless) [^,.;]{0,120}/g;

/** “This is not a permission problem” and “if it times out” say nothing about what happened. */
export const DISCLAIMER = new RegExp(
  [
    `\\b(?:${NOT}|nor|rather than|unlike) (?:an?|due to|caused by|because of) (?!valid|well)[^,.;:]{0,60}`,
    `\\b(?:${NOT}|non) (?:temporary|transient|invalid|fail[a-z]{0,3}|time out)`,
    '\\b(?:no|without|without any) (?:[a-z]{1,12} )?(?:errors?|problems?|issues?|failures?|faults?)',
    '\\bnothing (?:is |was |went )?(?:wrong|failed)|\\b(?:something|what) went wrong',
    CONDITION.source,
    `\\b${NOT} (?:mean|say|tell|report|assume|treat|conclude|claim|state|imply|the same)[^.;]{0,120}`,
  ].join('|'),
  'g',
);

export const RETRY = anyOf(
  'be (?:retried|repeated|re ?sent|resubmitted)|another go|re ?try(?:ing)?|retries|retr[iy]able|re ?(?:send|submit|attempt|run|issue)(?:t?ing)?|repeat(?:ing)?',
  `(?:try|trying|call|calling|attempt|send|sending|submit|run|ask|asking|search)${GAP} again`,
  '(?:another|second|further|more|later|repeated) (?:attempt|try|tries|call)s?|try (?:later|once more|in \\d{1,4})|same (?:call|request)',
);

export const REFUSAL_BEFORE = anyOf(
  `${NOT}|no|non|dont|avoid|stop|pointless|useless|futile|instead of|rather than|without`,
);

/** A negation that bears on something else: “do not answer until a retry works”, “no harm in retrying”. */
export const OTHER_NEGATION = new RegExp(
  `\\b${NOT}${GAP} (?:until|before|without|hesitate)\\b|\\bno (?:harm|risk|danger)`,
);

export const REFUSAL_AFTER = anyOf(
  `(?:${NOT}|wont|unlikely to)${GAP} (?:help|work|succeed|change|fix|resolve|make|alter|solve|clear|achieve|anywhere|good|matter|through|different|possible|useful|needed|necessary|allowed|advised|recommended|worth)`,
  'pointless|useless|futile|no (?:use|point|effect|difference|good)|(?:changes?|achieves?|do|does) nothing|fails?|failing|waste~',
  'same (?:result|error|answer|outcome|way|refusal)|be (?:refused|rejected|denied|declined)',
);

/** “Do not retry immediately” and “do not retry more than twice” are advice on how to retry. */
export const PACING = anyOf(
  'immediately|at once|straight away|right away|more than|(?:before|for|until|within)(?: at least)? \\d{1,4} ?(?:s|ms|sec~|min~)',
);

/** “Fix it and try again” invites a different call. The same one would still fail. */
export const CHANGE = anyOf(
  'using (?:that|this|the right) form~|renew~|fix~|correct(?:ed|ing)?|grant~|add|adding|replac~|reformat~|rotat~|reauth~|with (?:an?|the) (?:valid|new|right|full)',
  're ?(?:send|submit|try) (?:it )?(?:as|with|using)(?! (?:the )?same| an? (?:short )?(?:back|delay|pause)| back| expon| soon| is)',
);

export const LASTING = anyOf(
  'permanent~|is final|final decision|(?:keep|always) fail~|fails? (?:again|every time)',
  `${NOT}(?: an?)? (?:temporary|transient)`,
);
export const PASSING = anyOf('temporar~|transient|momentar~');

export const FAILURE = anyOf(
  'errors?|fail~|exception|refused|denied|rejected|declined|timed out|timeout|unavailable|unreachable|forbidden|invalid|ineligible',
  `(?:could not|couldn't|cannot|can't|unable to)(?! find)|${NOT} (?:eligible|authori[sz]ed)`,
);

export const EMPTY = anyOf(
  '(?:no|zero|0) [a-z]{2,20}|nothing|none|empty|(?:found|matched|returned) (?:0|zero)|absent|free of',
  `${NOT} (?:find|found|been|listed|subject|under|match~|have|appear|in|on|recalled|exist|contain|hold|include|present)`,
);

export const RECORDS = /\[\s{0,40}\{|\b(?:found|returned|matched) [1-9]/i;
