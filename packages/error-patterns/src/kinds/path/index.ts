import { dirname } from 'pathe';
import { isOutside, isSameFile } from '../../calls/place';
import { onPath } from '../../calls/triggers';
import type { Kind, Success } from '../../engine/kind';
import { isCreated, type OpenFailure } from '../../engine/plan-state';
import { intendedPath } from '../../match/likeness';
import { codeSpan } from '../../model/phrasing';
import { findAlternative, followRecovery } from '../command/fixes';
import { toFix } from '../command/respelling';
import { isSupplied } from '../command/supplied';
import { advise } from '../command/wording';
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
    advice:
      fix &&
      (fix.kind === 'first'
        ? `Run ${codeSpan(fix.text)} before using ${codeSpan(subject ?? call)}`
        : advise(fix, [subject ?? call])),
    why: 'no such path',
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

function findIntendedPath(failure: OpenFailure, success: Success) {
  const [{ call: failed, subject, sequel }, { call, state }] = [failure, success];
  // After `cd a && x` found no folder, `cd b && x` shows which was meant.
  if (failed.key === 'cd' && call.key === sequel && call.moved && /^[^-\s]\S*$/.test(call.folder))
    return toFix('instead', `${call.folder}/`, `${call.folder}/`);
  const [meant] = call.paths
    .filter((used) => !isCreated(state, used) && !failed.paths.includes(used))
    .flatMap((used) => intendedPath(subject ?? '', used) ?? []);
  if (meant === undefined || call.role === 'setup') {
    const fix =
      call.role !== 'neutral' && call.via === 'command'
        ? findAlternative(failure, success)
        : undefined;
    return (
      fix && { ...fix, marks: [], triggers: undefined, uncertain: fix.change?.sort !== 'quote' }
    );
  }
  // A file of the same name in a far folder may be another file.
  const [was = '', is = ''] = [subject ?? '', meant].map((one) => dirname(one.replace(/\/$/, '')));
  const is_near =
    isOutside(was) === isOutside(is) &&
    (dirname(was) === dirname(is) || was === '.' || is === '.' || isSameFile(subject ?? '', meant));
  return { ...toFix('instead', meant, meant), risky: false, uncertain: !is_near };
}
