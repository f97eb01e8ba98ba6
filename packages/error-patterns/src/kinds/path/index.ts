import { onPath } from '../../calls/triggers';
import type { Kind, Success } from '../../engine/kind';
import { isCreated, type OpenFailure } from '../../engine/plan-state';
import { intendedPath } from '../../match/likeness';
import { codeSpan } from '../../model/phrasing';
import { followRecovery, toFix } from '../command/fixes';
import { isSupplied } from '../command/supplied';
import { describeFix } from '../command/wording';
import { blamePath } from './blame';

/** A path that isn't there, and the similar one that worked. */
export const path: Kind = {
  name: 'path',
  blame: blamePath,
  fix: (failure, success) => followRecovery(failure, success, findIntendedPath),
  applies(pattern, call, state) {
    const missing = pattern.cause?.subject;
    return !missing || !(isCreated(state, missing) || isSupplied(missing, pattern, call, state));
  },
  word: (_, { subject, call }, fix) => ({
    failure: `${codeSpan(subject ?? call)} does not exist`,
    advice: fix && describeFix(fix),
  }),
  async follow(recorder, { edits }, _, patterns) {
    const made = edits.filter(({ before }) => before === undefined).map(({ path }) => onPath(path));
    for (const { id, triggers } of patterns) {
      if (made.some((trigger) => triggers.includes(trigger))) await recorder.supplied(id);
    }
  },
  // A task that names a path which one plan missed, with no other meant, is likely about making it.
  found_early: false,
};

function findIntendedPath(
  { call: failed, subject, sequel }: OpenFailure,
  { call, state }: Success,
) {
  // After `cd a && x` found no folder, `cd b && x` shows which was meant.
  if (failed.key === 'cd' && call.key === sequel && call.moved && /^[^-\s]\S*$/.test(call.folder))
    return toFix('instead', `${call.folder}/`, `${call.folder}/`);
  const [meant] = call.paths
    .filter((used) => !isCreated(state, used) && !failed.paths.includes(used))
    .flatMap((used) => intendedPath(subject ?? '', used) ?? []);
  return meant === undefined || call.role === 'setup' ? undefined : toFix('instead', meant, meant);
}
