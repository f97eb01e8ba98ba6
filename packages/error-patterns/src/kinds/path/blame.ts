import { basename, normalize } from 'pathe';
import type { Call } from '../../calls/call';
import { isOutside, isSameFile } from '../../calls/place';
import { onPath } from '../../calls/triggers';
import type { Kind } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { isCreated } from '../../engine/plan-state';
import { isSetup, type Cause } from '../../fingerprint';
import { mentions } from '../../match/mentions';
import { misreadSedFlag } from '../command/sed-dialect';
import { readToolError } from '../tool/tool-error';

const ABSENT =
  /\bno files? match|\b(?:does not|doesn't) exist|\b(?:file|path|directory)(?: \S+)? not found/i;
const NO_FILE =
  /does not exist|no such file|ENOENT|\b(?:file|path|directory)(?: \S+)? (?:was )?not found/i;

export const blamePath: Kind['blame'] = ({ calls, causes: [found], output }, state) => {
  if (!found) return undefined;
  const is_tool = calls[0]?.via === 'tool';
  const line = is_tool ? readToolError(output.trim().split('\n', 1).join()) : found.line;
  const is_unread = is_tool && found.category === 'unknown';
  const cause = is_unread ? { ...found, signature: line.replace(/\d+/g, '0') } : found;
  const named = calls.flatMap((call) =>
    call.paths
      .filter((path) => isMissing(path, call, { ...cause, line }))
      .map((path) => ({ call, path })),
  );
  const [first] = named;
  if (!first || (named.length > 1 && !isSetup(cause.category))) return undefined;

  const { call, path } = first;
  if (isCreated(state, path)) return 'scratch_work';
  // What lies outside the project, and a script that someone forgot to write, come and go.
  const stands_alone = !isOutside(path) && (path !== call.script || path.includes('/'));
  const trigger = onPath(path);
  const kept = toPatternCause({ ...cause, line }, call, {
    subject: path,
    stands_alone,
    setup: true,
    local: isOutside(path),
  });
  return [{ fault: 'path', call, trigger, identity: [trigger], cause: kept }];
};

function isMissing(path: string, call: Call, cause: Cause): boolean {
  const { category, subject = '', line, line_number } = cause;
  if (call.via === 'tool') return call.paths.length === 1 && NO_FILE.test(line);
  const isSubject = (name: string) => isSameFile(tidyPath(name), tidyPath(subject));
  if (category === 'missing_path' || category === 'missing_module')
    return isSubject(path) && !call.programs.some(isSubject) && !misreadSedFlag(cause, call);
  // A finding on a line of a file shows that the file is there.
  if (isSetup(category) || category === 'test' || line_number !== undefined) return false;
  // Every tool has its own words for a missing path, but all of them name the one that they were given.
  return ABSENT.test(line) && path !== call.script && mentions(line, basename(path));
}

const tidyPath = (path: string) => normalize(path).replace(/(?<=.)\/$/, '');
