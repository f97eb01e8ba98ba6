import type { Cause } from '../../fingerprint';
import type { ErrorPattern } from '../../model/pattern';
import { fileTypeOf, isSameFile, resolvePath, type Place } from '../../calls/place';
import { VERDICT_JOBS } from '../../calls/programs';
import type { Call } from '../../calls/call';
import { onFileType } from '../../calls/triggers';
import type { Recorder } from '../../engine/recorder';
import { diagnostics, MOST_RULES, sources, type OpenDiagnostic } from './open-diagnostics';
import { toPatternCause } from '../../engine/pattern-cause';
import { tidy } from './changes';
import { fixesFor } from './edit-fixes';
import type { RuleFinding } from './rule-findings';
import { quotedLine } from './source-lines';

/** Counts a checker's findings, and starts to watch for the edits that answer them. */
export async function learnFromFindings(
  recorder: Recorder,
  findings: RuleFinding[],
  { calls, place, output }: { calls: Call[]; place: Place; output: string },
): Promise<ErrorPattern[]> {
  const { state } = recorder.context;
  const patterns: ErrorPattern[] = [];
  for (const finding of findings.slice(0, MOST_RULES)) {
    const call = checkerOf(finding, calls);
    if (!call) continue;
    const { rule, line_number, subject } = finding;
    const path = resolvePath(finding.file, {
      ...place,
      folder: call.folder.split(/(?:^| )-/)[0] ?? '',
    });
    // A linter's rule is advice by itself; a compiler's error code isn't.
    const has_id = finding.rule_id !== undefined;
    const stands_alone = has_id && call.job === 'lint';
    const cause = toPatternCause(finding, call, { subject: rule, named: false, stands_alone });

    const text = sources.of(state).find((file) => isSameFile(file.path, path))?.text;
    const written = text?.split('\n')[(line_number ?? 0) - 1];
    const source = quotedLine(output, finding) ?? (written && tidy(written));
    const known = diagnostics.of(state).find((open) => open.rule === rule);
    const moved_on = known && source && isAnswered(known, source);
    if (moved_on) await recorder.recovered(known, fixesFor(known, []));

    const pattern = await recorder.failed('code', {
      call,
      trigger: onFileType(path),
      identity: [rule],
      cause,
    });
    patterns.push(pattern);
    const diagnostic = {
      pattern_id: pattern.id,
      counted: known && !moved_on ? known.counted + 1 : state.calls,
      rule,
      has_id,
      path,
      line_number,
      subject,
      source,
      checker: { key: call.key, job: call.job },
      changes: [],
    };
    diagnostics.replace(state, (open) => open === known, diagnostic);
  }
  return patterns;
}

/** Its line was edited, and the rule's first finding is now on another. */
function isAnswered({ source, changes }: OpenDiagnostic, now_at: string): boolean {
  const change = changes.findLast(({ on_line }) => on_line);
  return change !== undefined && now_at !== source && now_at !== change.after;
}

function checkerOf({ program = '' }: Cause, calls: Call[]): Call | undefined {
  const workers = calls.filter(({ role }) => role === 'work');
  const named = workers.filter(({ key }) => key.split(' ')[0] === program);
  const suspects = named.length > 0 ? named : workers;
  const [judge] = VERDICT_JOBS.flatMap((job) => suspects.filter((call) => call.job === job));
  return judge ?? suspects.at(-1);
}

/** The same sort of checker, unless it was pointed at other files. */
function rechecks({ key, job, paths, script }: Call, { checker, path }: OpenDiagnostic): boolean {
  if (key !== checker.key && (!job || job !== checker.job)) return false;
  const files = paths.filter((given) => given !== script && fileTypeOf(given) === fileTypeOf(path));
  return files.length === 0 || files.some((given) => isSameFile(given, path));
}

/** A checker ran again: each rule that it no longer reports was answered by the edits since. */
export async function closeDiagnostics(
  recorder: Recorder,
  calls: Call[],
  findings: RuleFinding[],
): Promise<void> {
  const { state } = recorder.context;
  // A new error, such as one of syntax, may have stopped the checker before it reached the old ones.
  if (findings.some(({ rule }) => diagnostics.of(state).every((open) => open.rule !== rule)))
    return;
  const gone = diagnostics
    .of(state)
    .filter(
      (open) =>
        findings.every(({ rule }) => rule !== open.rule) &&
        calls.some((call) => rechecks(call, open)),
    );
  diagnostics.replace(state, (open) => gone.includes(open));
  for (const diagnostic of gone) {
    const neighbours = gone.filter(
      (other) => other !== diagnostic && other.path === diagnostic.path,
    );
    await recorder.recovered(diagnostic, fixesFor(diagnostic, neighbours));
  }
}
