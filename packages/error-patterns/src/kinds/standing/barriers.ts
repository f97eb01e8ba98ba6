import { isOutside, resolvePath, type Place } from '../../calls/place';
import { outputLines } from '../../fingerprint/output-lines';
import { isLine } from '../../toolchains';

/** One thing that the agent's surroundings don't let any program do. */
export interface Barrier {
  sort: 'listen' | 'write' | 'network';
  /** The folder that can't be written. */
  subject: string | null;
  line: string;
  /** No other spelling of the command gets past it, as a cache in another folder might. */
  is_absolute: boolean;
}

const FORBIDDEN = /operation not permitted|\bEPERM\b|read-only file system|\bEROFS\b/i;
const LISTENS = /\b(?:listen|bind)\b|\.(?:bind|listen)\(/i;
/** Below 1024, a port is refused to any ordinary user. */
const HIGH_PORT_DENIED =
  /\b(?:listen|bind)\b.*(?::\d{4,5}\b.*permission denied|permission denied.*:\d{4,5}\b)/i;
const NO_NETWORK =
  /could not resolve host|failure in name resolution|name or service not known|network is unreachable|\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH)\b|dial tcp.{0,200}no such host|^error connecting to \S+\.\w+$|nodename nor servname/i;
const GIT_FOLDER = /(?:cannot|unable to|could not) (?:create|open|lock|write).*\.git\/|\.git\/\S+/i;
const PATH = /(?<![\w/])(?:\{hardwon:\w+\}|~)?\/[^\s'"`:]+/;
/** Far cheaper than reading the lines, and true of every output that has a barrier. */
const MAY_HAVE_ONE = new RegExp(
  [FORBIDDEN, NO_NETWORK, /permission denied|\.git\//].map(({ source }) => source).join('|'),
  'im',
);

/** The barriers that a failed command met, each once. */
export function barriersIn(output: string, place: Place): Barrier[] {
  if (!MAY_HAVE_ONE.test(output)) return [];
  const lines = outputLines(output).filter((line) => !isLine('noise', line));
  const found = lines.flatMap(
    (line, at) => barrierOn(line.trim(), lines[at - 1] ?? '', place) ?? [],
  );
  return found.filter(
    (one, at) =>
      at === found.findIndex(({ sort, subject }) => sort === one.sort && subject === one.subject),
  );
}

function barrierOn(line: string, above: string, place: Place): Barrier | undefined {
  const forbids = FORBIDDEN.test(line);
  // Python names the call only in the line of source above its error.
  if ((forbids && LISTENS.test(line + above)) || HIGH_PORT_DENIED.test(line))
    return { sort: 'listen', subject: null, line, is_absolute: true };
  if (GIT_FOLDER.test(line) && (forbids || /unable to create directory for/.test(line)))
    return { sort: 'write', subject: '.git', line, is_absolute: true };
  if (NO_NETWORK.test(line)) return { sort: 'network', subject: null, line, is_absolute: false };

  const path = forbids ? resolvePath(PATH.exec(line)?.[0] ?? '', place) : '';
  if (!isOutside(path)) return undefined;
  const subject = path
    .replace(/^\/(?:Users|home)\/[^/]+/, '~')
    .split('/', 2)
    .join('/');
  return { sort: 'write', subject, line, is_absolute: false };
}
