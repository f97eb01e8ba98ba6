import { isCode } from '../roles';

/** Why a file that git sees is not indexed. */
export type SkipReason =
  'secret' | 'binary' | 'minified' | 'machine_written' | 'too_large' | 'link' | 'unreadable';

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
/** Hand-written code averages 30 to 50 characters a line, and minified code thousands. */
const MINIFIED_LINE = 500;
const SMALLEST_MINIFIED = 2000;
const PROSE = /\.(mdx?|markdown|rst|txt|adoc)$/i;
/** The header with key material after it. Code that merely looks for the header is no secret. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\s|\\n){1,40}[\w+/]{40}/;

export function excludeByPath(path: string): SkipReason | undefined {
  return BY_PATH.find(([, pattern]) => pattern.test(path))?.[0];
}

export function isTooLarge(path: string, bytes: number): boolean {
  return bytes > (isCode(path) ? LARGEST_CODE : LARGEST_OTHER);
}

export function excludeByContent(path: string, text: string): SkipReason | undefined {
  // Git's own test.
  if (text.slice(0, 8000).includes('\0')) return 'binary';
  if (PRIVATE_KEY.test(text)) return 'secret';
  const is_dense =
    text.length > SMALLEST_MINIFIED && text.length / text.split('\n').length > MINIFIED_LINE;
  return is_dense && !PROSE.test(path) ? 'minified' : undefined;
}
