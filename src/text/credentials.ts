// Finds keys, tokens and passwords in a text, to report them and to mask them.
import { lazy } from './lazy.js';

export interface Credential {
  readonly start: number;
  readonly end: number;
  /** With its article: "a GitHub token". */
  readonly name: string;
  /** A provider's key or a private key, as opposed to something that is only shaped like a credential. */
  readonly isKey: boolean;
  /** It is a sample, or opens nothing but a developer's own machine. It is masked, and not reported. */
  readonly isHarmless: boolean;
}

interface Shape {
  readonly name: string;
  readonly isKey: boolean;
  /** Text that every match contains. Looking for it first spares most files the pattern. */
  readonly hint: string;
  /** Its first group, if it has one, is the secret part and ends the match. Every repetition is bounded. */
  readonly pattern: string;
  readonly isReal: (secret: string, match: string) => boolean;
  /** `after` is the text that follows the secret. */
  readonly isHarmless?: (secret: string, after: string) => boolean;
}

/** Not the middle of a word, though it may follow an escape such as `\n` or `%3D`. */
const START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))`;

/** Parts of the sample values in vendors' own documentation. */
const DOCUMENTED =
  /16C7e42F292c|DaGmWKa4JsXZ|HdqTcvCH1vGW|FD39kkdpWt3y|4eC39HqLyjWD|SflKxwRJSMeK|KMUFsIDTnFmy|B5f-4\.1JqM/;
const STAND_IN =
  /example|sample|your|dummy|placeholder|redacted|replace|changeme|insert|fake|x{5}|abcdefg|a1b2c3d4|1a2b3c4d/i;

function looksRandom(secret: string): boolean {
  if (DOCUMENTED.test(secret) || STAND_IN.test(secret)) return false;
  const tail = secret.slice(-24);
  return new Set(tail).size >= 7 && !/^[a-z_.-]+$|12345678/.test(tail);
}

const isMixed = (secret: string): boolean => /[a-z]/.test(secret) && /[A-Z]/.test(secret) && looksRandom(secret);

function isRealPassword(password: string, match: string): boolean {
  const user = match.slice(3, match.indexOf(':', 3));
  const standIn =
    /^(?:\$|%(?![0-9A-F]{2})|%[A-Z]\w*$|&lt;|[[(])|^[*x.•…_-]+$|^[A-Z_]+$|^(?:my|the|db)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token|test|admin|root|postgres|guest|bar)\d{0,4}$/;
  return password !== user && !standIn.test(password) && !STAND_IN.test(password) && !/^password$/i.test(password);
}

const LOCAL_HOST = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|host\.docker\.internal)$/;
/** A name that is reserved for examples, a placeholder, or one word, as a container's name is. */
const SAMPLE_HOST =
  /(?:^|\.)example\.\w+$|\.(?:example|test|invalid)$|^[\w-]+$|^(?:your|my)[-_.]?(?:host|server|domain|db|database)\b/;
/** Such as "mysecretpassword", "app_password" and "p@ssw0rd". */
const SAMPLE_PASSWORD =
  /^(?:(?:my|the|some|top|super|strong|secure|new|db|app|dev|local|test|user|admin|root)[_-]?){0,3}(?:s[e3]cr[e3]t|p[a@4]ss(?:w[o0]rd|wd)?|hunter2){1,2}(?:1(?:23)?4?|!)?$/i;

const looksGenerated = (password: string): boolean =>
  password.length >= 12 && !/pass|secret/i.test(password) && (isMixed(password) || /\d[a-z]+\d/i.test(password));

function isHarmlessPassword(password: string, after: string): boolean {
  const host = /^@(\[[\w:]*\]|[\w-]+(?:\.[\w-]+)*)/.exec(after)?.[1]?.toLowerCase() ?? '';
  return (
    LOCAL_HOST.test(host) || SAMPLE_PASSWORD.test(password) || (SAMPLE_HOST.test(host) && !looksGenerated(password))
  );
}

const key = (name: string, hint: string, rest: string, isReal = looksRandom): Shape => ({
  name,
  isKey: true,
  hint,
  pattern: `${START}${hint}${rest}`,
  isReal,
});

/** Fewer characters than a whole key has, before an ellipsis, only say which key is meant. */
const unlessCutOff = (characters: string, least: number, whole: number): string =>
  String.raw`(?:${characters}{${whole},255}|${characters}{${least},${whole}}(?!${characters}|\.{3}|…))`;

/** The start of a value, before an ellipsis. A JSON Web Token starts with a header that is no secret. */
const isCutOff = (secret: string, after: string): boolean =>
  (secret.endsWith('...') || after.startsWith('…')) && /^(?:eyJ[\w-]*|[^.]{1,31})(?:\.{3,4})?$/.test(secret);

/** Where two overlap, the earlier one names the match. */
const SHAPES: readonly Shape[] = [
  {
    name: 'a private key',
    isKey: true,
    hint: 'PRIVATE KEY',
    pattern: String.raw`PRIVATE KEY(?: BLOCK)?-----(?<=BEGIN [A-Z0-9 ]{0,40}-----)((?:[^-]|-(?!----)){40,16000})`,
    isReal: (body) => /[A-Za-z0-9+/]{40}/.test(body.slice(0, 400)) && new Set(body).size > 20,
  },
  key('a GitHub token', 'gh[pousr]_', '[A-Za-z0-9]{36,255}'),
  key('a GitHub token', 'github_pat_', String.raw`\w{60,255}`),
  key('a GitLab token', 'gl(?:pat|dt|rt|ptt|oas)-', String.raw`[\w-]{20,255}(?:\.\w{2}\.\w{9})?`),
  key('an AWS access key', 'A[KS]IA', '[A-Z0-9]{16}(?![A-Za-z0-9])'),
  key(
    'an AWS secret key',
    '(?:secret_access_key|SECRET_ACCESS_KEY|[Ss]ecretAccessKey)',
    String.raw`[\\"' :=]{1,8}([A-Za-z0-9/+]{40})`,
  ),
  key(
    'an AWS secret key',
    'A[KS]IA',
    String.raw`[A-Z0-9]{16}[^]{1,60}?(?<![\w/+])([A-Za-z0-9/+]{40})(?![\w/+])`,
    isMixed,
  ),
  key('a Google API key', 'AIza', String.raw`[\w-]{35}`),
  key('a Google OAuth secret', 'GOCSPX-', String.raw`[\w-]{28}`),
  key('an Anthropic key', 'sk-ant-', unlessCutOff(String.raw`[\w-]`, 32, 80)),
  key('an OpenRouter key', 'sk-or-v1-', '[a-f0-9]{64}'),
  key(
    'an OpenAI key',
    'sk-',
    `(?:(?:proj|svcacct|admin)-${unlessCutOff(String.raw`[\w-]`, 32, 48)}|[A-Za-z0-9]{40,255})`,
    isMixed,
  ),
  key('a Slack token', '(?:xox[abeprs]|xapp)-', String.raw`\d[A-Za-z0-9-]{20,255}`),
  key('a Slack webhook', String.raw`hooks\.slack\.com/services/`, String.raw`T\w{6,14}/B\w{6,14}/(\w{20,40})`),
  key('a Stripe key', '(?:[sr]k_live|whsec)_', unlessCutOff('[A-Za-z0-9]', 20, 24)),
  key('an npm token', 'npm_', '[A-Za-z0-9]{36,255}'),
  key('a Hugging Face token', 'hf_', '[A-Za-z0-9]{34}(?![A-Za-z0-9])', isMixed),
  {
    name: 'a Telegram bot token',
    isKey: true,
    // A hint that starts with the digits would make the search for all hints three times slower.
    hint: String.raw`(?::|%3A)[\w-]{34}`,
    pattern: String.raw`(?<!\d)\d{8,10}(?::|%3A)(AA[\w-]{32,36}|[\w-]{35})(?![\w-])`,
    isReal: isMixed,
  },
  {
    name: 'a JSON Web Token',
    isKey: false,
    hint: 'eyJ',
    pattern: String.raw`(?:(?<![\w-])|(?<=\\[nrt]))eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{10,2000}`,
    isReal: looksRandom,
  },
  {
    name: 'a bearer value',
    isKey: false,
    hint: '(?:[Bb]earer|BEARER) ',
    pattern: String.raw`(?:[Bb]earer|BEARER) {1,4}([\w.~+/-]{16,2000}={0,2})`,
    isReal: (secret) =>
      (/\d/.test(secret) || /^[A-Za-z]{24,}$/.test(secret)) &&
      !/^(?:[A-Za-z]+\d{0,3}[-_./])+[A-Za-z]*\d{0,3}$/.test(secret) &&
      looksRandom(secret),
    isHarmless: isCutOff,
  },
  {
    name: 'a password in a URL',
    isKey: false,
    hint: String.raw`://[^\s/@]{1,250}@`,
    pattern: String.raw`://[^\s:/@"'<>]{0,100}:([^\s/,"'<>{}]{3,150})(?=@[\w[%$])`,
    isReal: isRealPassword,
    isHarmless: isHarmlessPassword,
  },
];

const MAX_HOST_LENGTH = 255;
const ANY_HINT = new RegExp(SHAPES.map(({ hint }) => hint).join('|'));
const compiled = lazy(() =>
  SHAPES.map((shape) => ({ ...shape, hint: new RegExp(shape.hint), pattern: new RegExp(shape.pattern, 'g') })),
);

/** In order of position. Documented samples, placeholders and variables are not credentials. */
export function findCredentials(text: string): Credential[] {
  if (!ANY_HINT.test(text)) return [];
  const found: Credential[] = [];
  for (const { name, isKey, isReal, isHarmless, pattern } of compiled().filter(({ hint }) => hint.test(text))) {
    for (const { 0: match, 1: secret = match, index } of text.matchAll(pattern)) {
      const end = index + match.length;
      if (!isReal(secret, match)) continue;
      const after = text.slice(end, end + MAX_HOST_LENGTH);
      found.push({ start: end - secret.length, end, name, isKey, isHarmless: isHarmless?.(secret, after) ?? false });
    }
  }
  found.sort((a, b) => a.start - b.start);
  const merged: Credential[] = [];
  for (const next of found) {
    const last = merged.at(-1);
    if (!last || next.start >= last.end) merged.push(next);
    else
      merged[merged.length - 1] = {
        ...((next.isKey && !last.isKey) || last.isHarmless ? next : last),
        start: last.start,
        end: Math.max(last.end, next.end),
      };
  }
  return merged;
}

export function maskCredentials(text: string): string {
  let result = '';
  let done = 0;
  for (const { start, end } of findCredentials(text)) {
    result += `${text.slice(done, start)}********`;
    done = end;
  }
  return result + text.slice(done);
}
