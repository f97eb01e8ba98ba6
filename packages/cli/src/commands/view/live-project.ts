import { setImmediate } from 'node:timers/promises';
import { checkLesson, toLessonEntry } from '@hardwon/error-patterns';
import type { Backtest, LessonChange } from '@hardwon/loop';
import type { LiveProject } from '@hardwon/viewer';
import pLimit from 'p-limit';
import { LessonsOnDisk } from '../../project/lessons-on-disk';
import type { Session } from '../../session';
import { projectContext } from '../context/project-context';
import { writeChanges } from '../lessons/patterns/curate';
import { findPatterns, isPersonal, listPatterns } from '../lessons/patterns/find';
import { viewerSource } from './source';

/** The project as a served page uses it. `signal` stops a backtest that is under way. */
export function liveProject(session: Session, signal: AbortSignal): LiveProject {
  // Opening a store may write to it, and one process must not wait for its own lock.
  const inTurn = pLimit(1);
  const pause = () => setImmediate(undefined, { signal });
  let latest: { of: string; backtest: Promise<Backtest> } | undefined;

  /** A new session each time sees a project, store or lessons file that was made since the launch. */
  async function afresh<Value>(work: (current: Session) => Promise<Value>): Promise<Value> {
    const current = session.fork();
    try {
      return await work(current);
    } finally {
      await current.close();
    }
  }

  /** The replay is kept until a call is stored or a lesson or rule is changed. */
  async function backtestAll(current: Session): Promise<Backtest> {
    const loop = await inTurn(() => current.loop('read'));
    const plans = await loop.plans.listPlans({ project: loop.project });
    const digests = [LessonsOnDisk.of(current).digest, LessonsOnDisk.personal().digest];
    const of = JSON.stringify([digests, plans.map(({ actions }) => actions)]);
    if (latest?.of !== of) latest = { of, backtest: loop.backtest({ pause }) };
    return latest.backtest.catch((fault: unknown) => {
      latest = undefined;
      throw fault;
    });
  }

  async function backtestRule(current: Session, id: string, triggers: string[] | undefined) {
    const found = await inTurn(() => findPatterns(current, [id]));
    const lessons = found.map((lesson) => ({
      ...toLessonEntry(lesson),
      id: undefined,
      triggers: triggers ?? lesson.triggers,
      enforce: 'deny' as const,
    }));
    for (const lesson of lessons) checkLesson(lesson, triggers);
    return (await inTurn(() => current.loop('read'))).backtest({ lessons, pause });
  }

  return {
    read: (work) =>
      inTurn(() =>
        afresh(async (current) =>
          work(viewerSource(current, await current.loop('read'), () => listPatterns(current))),
        ),
      ),
    backtest: (trial) =>
      afresh((current) =>
        trial ? backtestRule(current, trial.id, trial.triggers) : backtestAll(current),
      ),
    change: ({ ids, ...change }) =>
      inTurn(() =>
        afresh(async (current) => {
          const found = await findPatterns(current, ids);
          const changes = (is_own: boolean): LessonChange[] =>
            found.filter((one) => isPersonal(one) === is_own).map(({ id }) => ({ ...change, id }));
          const { shared, personal } = await writeChanges(current, changes(false), changes(true));
          return shared?.written ?? personal?.written ?? null;
        }),
      ),
    budget: session.project.settings.budget,
    assemble: (query, max_tokens) =>
      projectContext(session.fork()).assemble({ max_tokens }, { query }),
  };
}
