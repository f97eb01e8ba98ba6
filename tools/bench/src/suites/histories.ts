/** Replays four projects' histories in time order: are the warnings right, and are repeats warned of? */
import { join } from 'node:path';
import { CAUSES, type KnownCause } from '../histories/causes';
import { replay, type Played } from '../histories/replay';
import type { Figure, Suite } from '../suite';

interface Call extends Played {
  causes: KnownCause[];
  failed: boolean;
}

/** A call that met a cause which an earlier plan had met. */
interface Repeat {
  call: Call;
  cause: KnownCause;
  at_call: boolean;
  in_brief: boolean;
}

function label(played: Played[], known: KnownCause[]): Call[] {
  return played.map((call, index) => {
    const { action, outcome } = call;
    const later = () =>
      played.slice(index + 1).flatMap((one) => (isSamePlan(one, call) ? one.action : []));
    const causes = known.filter(
      (cause) => cause.output.test(action.output ?? '') && (cause.when?.(action, later()) ?? true),
    );
    return { ...call, causes, failed: outcome === 'failed' || causes.length > 0 };
  });
}

const isSamePlan = (a: Played, b: Played) => a.action.plan_id === b.action.plan_id;

function repeatsOf(calls: Call[], cause: KnownCause): Repeat[] {
  const met = calls.filter(({ causes }) => causes.includes(cause));
  const names = (lessons: string[]) => lessons.some((lesson) => cause.lesson.test(lesson));
  return met
    .filter((call) => met[0] && !isSamePlan(call, met[0]))
    .map((call) => ({ call, cause, at_call: names(call.warnings), in_brief: names(call.brief) }));
}

function share<T>(all: T[], counts: (one: T) => boolean): string {
  const part = all.filter(counts).length;
  const percent = all.length > 0 ? `${((100 * part) / all.length).toFixed(0)}% ` : '';
  return `${percent}(${part} of ${all.length})`;
}

/** A call that was cancelled or refused says nothing of its warning. */
const ran = ({ outcome, failed }: Call) => failed || outcome !== 'refused';
const right = (calls: Call[]) => share(calls.filter(ran), ({ failed }) => failed);

const MEASURES: Record<string, (calls: Call[], repeats: Repeat[]) => string> = {
  'Warnings that were right': (calls) => right(calls.filter(({ warnings }) => warnings.length > 0)),
  'The same, of those that a hook said': (calls) => right(calls.filter(({ said }) => said)),
  'Denials that were right': (calls) => right(calls.filter(({ denied }) => denied)),
  'Repeats warned of at the call': (_, repeats) => share(repeats, ({ at_call }) => at_call),
  'Repeats warned of there or in the brief': (_, repeats) =>
    share(repeats, ({ at_call, in_brief }) => at_call || in_brief),
};

function explain(name: string, calls: Call[], repeats: Repeat[]): void {
  const show = ({ action: { at, command, tool, input } }: Call) =>
    `${at.slice(0, 16)} ${JSON.stringify(command ?? { [tool]: input }).slice(0, 140)}`;
  console.log(`### ${name}\n`);
  const wrong = calls.filter((call) => ran(call) && !call.failed);
  for (const lesson of new Set(wrong.flatMap(({ warnings }) => warnings))) {
    console.log(`Wrong: ${lesson}`);
    for (const call of wrong.filter(({ warnings }) => warnings.includes(lesson)))
      console.log(`  ${call.denied ? 'denied' : call.outcome} ${show(call)}`);
  }
  for (const cause of CAUSES[name] ?? []) {
    const own = repeats.filter((repeat) => repeat.cause === cause);
    const [at_call, in_brief] = [share(own, (r) => r.at_call), share(own, (r) => r.in_brief)];
    console.log(`Repeats of "${cause.name}": at the call ${at_call}, in the brief ${in_brief}`);
    for (const { call } of own.filter((repeat) => !repeat.at_call && !repeat.in_brief))
      console.log(`  missed ${show(call)}`);
  }
  console.log();
}

const histories: Suite = async ({ data, verbose }) => {
  const results: { name: string; calls: Call[]; repeats: Repeat[] }[] = [];
  for (const [name, known] of Object.entries(CAUSES)) {
    const calls = label(await replay(join(data, 'histories', name, 'sessions')), known);
    const repeats = known.flatMap((cause) => repeatsOf(calls, cause));
    if (verbose) explain(name, calls, repeats);
    results.push({ name, calls, repeats });
  }
  return Object.entries(MEASURES).map(([measure, figure]): Figure => ({
    measure,
    value: figure(
      results.flatMap(({ calls }) => calls),
      results.flatMap(({ repeats }) => repeats),
    ),
    beside: results.map((one) => `${one.name} ${figure(one.calls, one.repeats)}`).join(', '),
  }));
};

export default histories;
