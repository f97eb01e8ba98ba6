import { splitName, wordSet } from '../looks';

/**
 * How much a name says about its value.
 * - `certain` (`password`, `api_key`): any literal is a secret.
 * - `likely` (`token`, `auth`): parsers and settings use the word too, so plain words stay.
 * - `possible` (`stripeKey`, `sig`): only a value that looks random is a secret.
 */
export type Secrecy = 'certain' | 'likely' | 'possible';

export function weaker(a: Secrecy, b: Secrecy): Secrecy {
  return a === 'certain' || b === 'possible' ? b : a;
}

/** Every name that `secrecyOf` rates holds one of these, so other text need not be looked at. */
export const NAME_CLUE =
  'pass|pw|secret|token|key|cred|auth|sig|pat\\b|jwt|bearer|salt|sessionid|cookie';

const SECRET_ENDING =
  /(?:pass(?:word|wd|phrase|code)|secret|(?:api|secret|access|private|auth|master)key|(?:api|auth|access|refresh)token)$/;

const SECRET_KEYS = wordSet(`api secret private priv access auth master signing encryption encrypt
  license licence admin deploy consumer hmac jwt aes ssh gpg webhook`);

/** These are as often the keys of a map or of a browser's storage. */
const DOUBTFUL_KEYS = wordSet('account app application client service subscription shared session');

const SECRET_TOKENS = wordSet(`api auth access refresh bearer session secret private security bot
  oauth personal deploy admin github gitlab gh npm slack vault registry service`);

/** Tokens of lexers, language models and paging. */
const HARMLESS_TOKENS = wordSet(`max min num per page next prev previous last first current start
  end stop eos bos pad unk sep cls mask special continuation pagination sync cancel cancellation
  unexpected expected unrecognized illegal lookahead idempotency`);

/** Keys of maps, tables and caches, and the public half of a pair. */
const HARMLESS_KEYS = wordSet(`public pub publishable primary foreign sort partition cache row hash
  idempotency object index unique lookup group map routing dedup host query project issue s`);

/** Last words that leave a name's meaning as it was: `SECRET_KEY_BASE`, `password_confirmation`. */
const NEUTRAL_ENDINGS = wordSet(`value val base b hex string str raw plain data confirm confirmation
  prod production staging dev test live old new v`);

/** Last words that make it a fact about a secret: `token_url`, `secret_name`. */
const DESCRIPTIONS = wordSet(`id ids name file path dir url uri endpoint type kind count length size
  limit hash sha digest checksum fingerprint arn ref version field env var prefix at ttl`);

/** What a secret manager prints beside a value. */
const METADATA = wordSet('date time namespace uid stages created updated');

export function describesSecret(name: string): boolean {
  const last = splitName(name).at(-1) ?? '';
  return DESCRIPTIONS.has(last) || METADATA.has(last);
}

const BY_LAST_WORD: Record<string, (before: string, name: string) => Secrecy | undefined> = {
  token: (before) =>
    HARMLESS_TOKENS.has(before) ? undefined : SECRET_TOKENS.has(before) ? 'certain' : 'likely',
  key(before) {
    if (before === '' || HARMLESS_KEYS.has(before)) return undefined;
    if (SECRET_KEYS.has(before)) return 'certain';
    return DOUBTFUL_KEYS.has(before) ? 'likely' : 'possible';
  },
  // Alone, PASS is a test's verdict, and pwd is often a folder.
  pass(before, name) {
    if (name === 'PASS' || /^(?:to|first|second|multi|single|render|by|must)$/.test(before))
      return undefined;
    return /^(?:db|user|admin|smtp|root)$/.test(before) ? 'certain' : 'likely';
  },
  pwd: (_, name) => (name === 'pwd' ? 'likely' : 'certain'),
  pw: () => 'likely',
  auth: () => 'likely',
  credential: () => 'likely',
  credentials: () => 'likely',
  creds: () => 'likely',
  jwt: () => 'likely',
  bearer: () => 'possible',
  cookie: (before) => (before === 'set' ? undefined : 'possible'),
  pat: () => 'possible',
  salt: () => 'possible',
  sig: () => 'possible',
  signature: (before) => (/^(?:amz|goog|oauth|hub|access)$/.test(before) ? 'possible' : undefined),
};

/** Names whose words run together, so that only the whole can be recognised. */
const RUN_TOGETHER: [RegExp, Secrecy][] = [
  [SECRET_ENDING, 'certain'],
  [/^(?:ssh|store|key|src|dest|require|db)pass$|^(?:masterauth|rediscliauth)$/, 'certain'],
  [/[a-z]token$|^(?:app|license|subscription)key$|^j?sessionid$/, 'possible'],
];

const CLUE = new RegExp(NAME_CLUE, 'i');
/** No real name is longer, and a longer one isn't worth splitting. */
export const LONGEST_NAME = 80;

/** A text uses the same few names again and again. */
const RATED = new Map<string, Secrecy | undefined>();
const MOST_RATED = 2000;

export function secrecyOf(name: string): Secrecy | undefined {
  if (name.length > LONGEST_NAME || !CLUE.test(name)) return undefined;
  if (RATED.size > MOST_RATED) RATED.clear();
  // A slice would keep the whole text that it came from in memory.
  if (!RATED.has(name)) RATED.set([...name].join(''), rateName(name));
  return RATED.get(name);
}

function rateName(name: string): Secrecy | undefined {
  const words = splitName(name);
  while (words.length > 1 && NEUTRAL_ENDINGS.has(words.at(-1) ?? '')) words.pop();
  const last = words.at(-1) ?? '';
  const own = rate(last, words.at(-2) ?? '', name);
  if (own !== undefined || DESCRIPTIONS.has(last) || Object.hasOwn(BY_LAST_WORD, last)) return own;
  // A list of secrets; but `max_tokens` and `keys` hold nothing that looks random.
  if (/^(?:password|secret|token|key)s$/.test(last))
    return secrecyOf(name.slice(0, -1)) && 'possible';
  const holdsSecretWord = words.some(
    (word, index) => word === 'token' || rate(word, words[index - 1] ?? '', word) === 'certain',
  );
  return holdsSecretWord ? 'possible' : undefined;
}

/** The secrecy of a flag or an environment variable. Nobody passes a lexer's token as `--token`. */
export function secrecyOfArgument(name: string): Secrecy | undefined {
  if (/^--(?:no|ask|use|with|show|prompt)-/.test(name)) return undefined;
  if (/^--key$|^KEY$/.test(name)) return 'possible';
  if (/[_-](?:pat|bearer)$/i.test(name)) return 'likely';
  const secrecy = secrecyOf(name);
  if (secrecy === 'possible' && /[_-]key$/i.test(name)) return 'likely';
  return secrecy === 'likely' && /(?:token|pass)$/i.test(name) ? 'certain' : secrecy;
}

function rate(word: string, before: string, name: string): Secrecy | undefined {
  if (Object.hasOwn(BY_LAST_WORD, word)) return BY_LAST_WORD[word]?.(before, name);
  return RUN_TOGETHER.find(([shape]) => shape.test(word))?.[1];
}
