import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { contentText } from '../json/loose';

/** What stands for a long result: the file that holds it, and its first lines. */
const PREVIEW =
  /<persisted-output>\n[^\n]{0,100} saved to: ([^\n]{1,4096})\n+Preview[^\n]{0,100}\n([^]{0,20000}?)<\/persisted-output>/;

/** A failure is explained at the end of its output, and this holds a test runner's whole summary. */
const END_BYTES = 32 * 1024;

/** A result's content, with the end of the file that it only previews, if that is in the log's folder. */
export function withSavedOutput(content: unknown, log: string): unknown {
  const whole = contentText(content);
  const [found, path = '', preview = ''] = PREVIEW.exec(whole) ?? [];
  if (found === undefined) return content;

  // A session's files are `ID.jsonl`, `ID/subagents/*` and `ID/tool-results/*`.
  const folder = basename(dirname(log)) === 'subagents' ? join(log, '../../..') : dirname(log);
  const moved = join(folder, ...path.trim().split(/[\\/]/).slice(-3));
  for (const candidate of [path.trim(), moved]) {
    const end = readEnd(candidate, folder);
    if (end) return whole.replace(found, () => (end.whole ? '' : `${preview}\n[…]\n`) + end.text);
  }
  return content;
}

/** A log is data, and may name any file. Only one inside `folder` is read, wherever its links lead. */
function readEnd(path: string, folder: string): { text: string; whole: boolean } | undefined {
  try {
    const real = realpathSync(path);
    const stats = statSync(real);
    if (!real.startsWith(realpathSync(folder) + sep) || !stats.isFile()) return undefined;
    const bytes = Buffer.alloc(Math.min(stats.size, END_BYTES));
    const file = openSync(real, 'r');
    readSync(file, bytes, 0, bytes.length, stats.size - bytes.length);
    closeSync(file);
    const whole = bytes.length === stats.size;
    // The first line is cut, and half a secret would not be recognised as one.
    return {
      text: bytes.toString('utf8', whole ? 0 : bytes.indexOf('\n') + 1 || bytes.length),
      whole,
    };
  } catch {
    return undefined;
  }
}
