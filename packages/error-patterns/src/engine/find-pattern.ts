import { triggersOf } from '../calls/triggers';
import { FINGERPRINT_VERSION, fingerprintFailure } from '../fingerprint';
import { newPattern, patternId } from '../model/new-pattern';
import type { ErrorPattern, PatternCause } from '../model/pattern';
import { asOfNow } from './as-of-now';
import type { Blame } from './kind';
import { hasMarks } from '../calls/typed-words';
import type { Recorder } from './recorder';

/** The pattern under which to count a failure. If it is new, its `frequency` is 0. */
export async function findPattern(
  recorder: Recorder,
  kind: ErrorPattern['kind'],
  { trigger, identity, cause, call }: Blame,
): Promise<ErrorPattern> {
  const { repository, context } = recorder;
  const { project, at } = context;
  // One vague error may have several causes. A call that has the known fix in it shows another.
  const fits = ({ fixes: [best] }: ErrorPattern) =>
    cause.named || !best || !hasMarks(call, best.marks);
  const idWith = (...more: string[]) =>
    patternId(
      project,
      kind,
      cause.folder ?? '',
      ...(identity ?? [trigger, cause.signature]),
      ...more,
    );

  const ids = [idWith(), idWith(call.head), idWith(call.text)];
  const known = await asOfNow(repository, await repository.get(ids));
  const stored = ids.map((id) => known.find((pattern) => pattern.id === id));
  const place = stored.findIndex((pattern) => !pattern || fits(pattern));
  const found = stored.at(place);
  if (found) return found;

  // A pattern that another version or another clone filed keeps its id, and what people decided of it.
  const triggered = await recorder.triggeredBy([trigger, ...triggersOf(call)]);
  const listed = await repository.list({ project: project ?? undefined, shared: true });
  const older =
    triggered.find(
      (one) =>
        (one.kind === kind || one.cause?.category === undefined) &&
        (isSameCause(one.cause, cause) || isMendedAlike(one, cause)) &&
        fits(one),
    ) ?? listed.find((one) => one.project === project && !one.cause && describes(one, cause));
  return older ?? newPattern({ id: ids[place] ?? '', project, kind, origin: 'observed' }, at);
}

const signatureToday = (command: string, output: string) =>
  fingerprintFailure({ command, exit_code: 1, output }).signature;

/** Signatures of two versions can't be compared, so both are then made again from their lines. */
function isSameCause(stored: PatternCause | null, seen: PatternCause): boolean {
  if (!stored || (seen.folder !== null && stored.folder !== seen.folder)) return false;
  if (stored.version === FINGERPRINT_VERSION) return stored.signature === seen.signature;
  return signatureToday(stored.call, stored.line) === signatureToday(seen.call, seen.line);
}

/** An error may name what the call doesn't, such as a branch. If one such had a fix, it may be this one's too. */
function isMendedAlike({ cause, fixes }: ErrorPattern, seen: PatternCause): boolean {
  const sortOf = ({ signature, folder, named }: PatternCause) =>
    [signature.split(' | ')[0], folder, named].join();
  return cause !== null && fixes.length > 0 && !seen.named && sortOf(cause) === sortOf(seen);
}

/** A lessons file's entry has only its wording to go by: "`call` fails: line". */
function describes({ pattern }: ErrorPattern, seen: PatternCause): boolean {
  const [, call, line] = /^`((?:(?!` fails).)+)` fails: `?(.+?)`?$/.exec(pattern) ?? [];
  if (call === undefined || line === undefined) return false;
  const startsAlike = call.split(/[ (]/, 2).join() === seen.call.split(/[ (]/, 2).join();
  return startsAlike && signatureToday(call, line) === signatureToday(seen.call, seen.line);
}
