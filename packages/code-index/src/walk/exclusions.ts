import { isCode, isNotebook, isProse } from '../roles';

/** Why a file that git sees is not indexed. */
export const SKIP_REASONS = {
  secret: 'it holds secrets',
  binary: 'it is binary',
  minified: 'it is minified',
  machine_written: 'it is machine-written',
  too_large: 'it is too large (code over 4 MB, or other text over 512 KB)',
  link: 'it is reached through a symbolic link',
  worktree: 'it is another worktree',
  not_utf8: 'it is not UTF-8',
  unreadable: 'it could not be read',
};
export type SkipReason = keyof typeof SKIP_REASONS;

const BY_PATH: [SkipReason, RegExp][] = [
  [
    'secret',
    /(^|\/)(\.env(rc|[.\-_][^/]*)?|\.dev\.vars|[._]netrc|\.(npmrc|yarnrc\.yml|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|vault-token))$/i,
  ],
  ['secret', /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|\.?(credentials|secrets?)|kubeconfig)$/i],
  [
    'secret',
    /(^|[/._-])(credentials|secrets?|service[-_]?account)([._-][\w-]{1,40})?\.(json|ya?ml|toml|ini|txt|properties|xml|cfg|conf)$/i,
  ],
  ['secret', /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)$/i],
  ['secret', /(^|\/)\.(ssh|aws|gnupg|kube|secrets)\//],
  [
    'binary',
    /\.(png|jpe?g|gif|ico|webp|svg|pdf|eps|woff2?|ttf|otf|zip|gz|tgz|bz2|xz|jar|whl|wasm|so|dll|exe|pyc|mo|mp[34])$/i,
  ],
  ['minified', /[.-]min\.(m?js|css)$|\.(js|css|ts|[cm]js)\.map$/],
  ['machine_written', /(^|\/)(node_modules|\.hardwon|\.git)\//],
  ['machine_written', /(\.lock|-lock\.(json|yaml)|(^|\/)(go\.sum|npm-shrinkwrap\.json))$/],
];

/** The largest hand-written sources are about 3 MB. Other files of such a size are data. */
const LARGEST_CODE = 4 * 1024 * 1024;
const LARGEST_OTHER = 512 * 1024;
/** Most of a notebook is its outputs, which are not indexed. */
const LARGEST_NOTEBOOK = 64 * 1024 * 1024;
/** Hand-written code averages 30 to 50 characters a line, and minified code thousands. */
const MINIFIED_LINE = 500;
const SMALLEST_MINIFIED = 2000;
/** Outside its strings, a long constant has next to no calls or statements. */
const MOST_CONSTANT_MARKS = 20;
/** The header with key material after it. Code that merely looks for the header is no secret. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\s|\\n){1,40}[\w+/]{40}/;

export function excludeByPath(path: string): SkipReason | undefined {
  return BY_PATH.find(([, pattern]) => pattern.test(path))?.[0];
}

export function isTooLarge(path: string, bytes: number): boolean {
  if (isNotebook(path)) return bytes > LARGEST_NOTEBOOK;
  return bytes > (isCode(path) ? LARGEST_CODE : LARGEST_OTHER);
}

export function excludeByContent(path: string, text: string): SkipReason | undefined {
  if (PRIVATE_KEY.test(text)) return 'secret';
  if (text.length > LARGEST_CODE) return 'too_large';
  return !isProse(path) && isMinified(text) ? 'minified' : undefined;
}

/** Long lines on average, unless they are a few constants among ordinary lines. */
function isMinified(text: string): boolean {
  const lines = text.split('\n');
  if (text.length <= Math.max(SMALLEST_MINIFIED, lines.length * MINIFIED_LINE)) return false;
  const long = lines.filter(({ length }) => length > MINIFIED_LINE);
  if (long.length * 2 > lines.filter(Boolean).length) return true;
  return long.some((line) => {
    const code = line.replace(/\\./g, '').replace(/"[^"]*"|'[^']*'|`[^`]*`/g, '');
    return (code.match(/[;=]|\w\(/g)?.length ?? 0) > MOST_CONSTANT_MARKS;
  });
}
