import {
  checkLessons,
  compileRules,
  outcomeOf,
  ruleId,
  toRuleMatch,
  type ErrorPattern,
} from '@hardwon/error-patterns';
import { redactWording, type WrittenLesson } from '../lessons-file';
import type { Services } from '../services';
import { replayRules } from './replay-rules';
import { storedActions, type StoredAction } from './stored-actions';

/** What a lesson would have said over the stored plans, knowing at each call only what came before. */
export interface LessonRecord extends Pick<
  ErrorPattern,
  'id' | 'pattern' | 'preventive_checks' | 'status'
> {
  /** The calls that it would have warned of. One that was cancelled neither failed nor worked. */
  matched: number;
  failed: number;
  worked: number;
  /** The plans that those calls were in. */
  plans: number;
  /** All the times that its failure came, with a warning or without. */
  failures: number;
  /** For a rule, its answer to those calls. */
  enforce?: 'deny' | 'ask';
  /** The rule holds only on some branches, but was tried on all: a plan's branch isn't stored. */
  on_all_branches?: true;
  /** A few of those calls, from different plans where there are several. */
  examples: Example[];
}

interface Example {
  plan_id: string;
  /** The command or the tool; for a rule, the part of the line or the file that breaks it. */
  call: string;
  outcome: string;
}

export interface Backtest {
  /** The most often right first. */
  lessons: LessonRecord[];
  plans: number;
  calls: number;
}

export interface BacktestOptions {
  /** By default: every lesson that is live, or that would have spoken. */
  ids?: string[];
  /** A draft to try in place of the project's lessons, with entries as in a lessons file. */
  lessons?: WrittenLesson[];
  /** Awaited before each call, so that a server can answer meanwhile. Reject to stop the replay. */
  pause?: () => Promise<unknown>;
}

const MOST_EXAMPLES = 3;
const LONGEST_CALL = 200;

/** Runs the live engine over the project's stored plans in time order. It stores nothing. */
export async function backtest(
  services: Services,
  { ids, lessons: written, pause }: BacktestOptions = {},
): Promise<Backtest> {
  const { patterns, project } = services;
  const replay = await patterns.replay({ project }, { unmuted: true });
  const draft = written && checkLessons(written);
  if (draft)
    await replay.patterns.applyLessons({ project, lessons: await redactWording(services, draft) });
  const rules = draft ? compileRules(draft) : services.rules;
  const breaks = replayRules(rules);
  // New rules have no learned record, and learning takes nearly all of a replay's time.
  const learns = !draft || draft.length > rules.length || draft.some(({ id }) => id);

  const plans = await services.plans.listPlans({ project });
  const warned = new Map<string, Example[]>();
  let calls = 0;
  for await (const action of storedActions(services.plans, plans)) {
    await pause?.();
    const matches = learns ? (await replay.patterns.check(action)).matches : [];
    const outcome = learns ? (await replay.patterns.observe(action)).outcome : outcomeOf(action);
    const said = [
      ...matches
        .filter(({ pattern }) => !pattern.curation.rule)
        .map(({ pattern }) => ({ id: pattern.id, part: undefined })),
      ...breaks(action).map(({ rule, part }) => ({ id: ruleId(rule, project), part })),
    ];
    for (const { id, part } of said) {
      if (!warned.has(id)) warned.set(id, []);
      warned.get(id)?.push({ plan_id: action.plan_id, call: describeCall(action, part), outcome });
    }
    calls += 1;
  }

  const stored = draft ? [] : await patterns.list({ project });
  const replayed = new Map((await replay.patterns.list({ project })).map((one) => [one.id, one]));
  const successors = await replay.successors();
  const recordOf = (lesson: ErrorPattern): LessonRecord => {
    const { id, curation } = lesson;
    const own = successors.get(id) ?? id;
    // The record is that of today's engine, so its words must be too.
    const learned = replayed.get(own);
    const { pattern, preventive_checks, status } = learned?.cause ? learned : lesson;
    const said = warned.get(curation.rule ? id : own) ?? [];
    const count = (wanted: string) => said.filter(({ outcome }) => outcome === wanted).length;
    const record = { matched: said.length, failed: count('failed'), worked: count('ok') };
    const plans = new Set(said.map(({ plan_id }) => plan_id)).size;
    const failures = learned?.frequency ?? 0;
    const more = { enforce: curation.rule?.enforce, examples: pickExamples(said) };
    const limited = rules.some((rule) => rule.branches && ruleId(rule, project) === id);
    if (limited) Object.assign(more, { on_all_branches: true });
    const wording = {
      pattern,
      preventive_checks,
      status: curation.muted ? 'muted' : status,
    } as const;
    return { id, ...wording, ...record, plans, failures, ...more };
  };

  // Where several lessons have become one, the most frequent speaks for it.
  const owners = new Map(stored.toReversed().map(({ id }) => [successors.get(id) ?? id, id]));
  const listed = ids
    ? stored
    : stored.filter(({ id }) => owners.get(successors.get(id) ?? id) === id);
  const others = [...replayed.values()].filter(({ id, curation }) =>
    draft ? curation.shared : !owners.has(id),
  );
  const ruled = rules.map(
    (rule) => toRuleMatch({ rule, enforce: undefined, reason: '' }, project).pattern,
  );
  const lessons = [
    ...new Map([...listed, ...others, ...ruled].map((one) => [one.id, one])).values(),
  ]
    .map(recordOf)
    .filter(({ id, status, matched }) => ids?.includes(id) ?? (status === 'live' || matched > 0))
    .sort((a, b) => b.failed - a.failed || b.failures - a.failures);
  return { lessons, plans: plans.length, calls };
}

function describeCall({ command, tool }: StoredAction, part: string | undefined): string {
  return (part ?? command ?? `${tool}`).slice(0, LONGEST_CALL).toWellFormed();
}

/** The latest, which are the most like what agents do now. */
function pickExamples(said: Example[]): Example[] {
  const distinct = (key: keyof Example, all: Example[]) => [
    ...new Map(all.map((one) => [one[key], one])).values(),
  ];
  const varied = distinct('call', said);
  return [...new Set([...distinct('plan_id', varied).reverse(), ...varied])].slice(
    0,
    MOST_EXAMPLES,
  );
}
