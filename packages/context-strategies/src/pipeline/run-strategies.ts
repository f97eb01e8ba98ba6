import { validate } from '@hardwon/core-types';
import * as z from 'zod';
import { fragmentSchema, type Fragment } from '../fragment';
import type { ContextRequest } from '../request';
import type { ContextStrategy } from '../strategy';

/** What became of one registered strategy. */
export interface StrategyReport {
  name: string;
  status: 'ranked' | 'skipped' | 'failed' | 'timed_out';
  /** What went wrong, if it failed or timed out. */
  message?: string;
}

export interface StrategyRun {
  report: StrategyReport;
  weight: number;
  ranked?: readonly Fragment[];
}

/** The built-in strategies answer 0.3 or more when they have what they need, and 0.2 or less when not. */
const CONFIDENT = 0.25;
const USUAL_TIMEOUT_MS = 5000;
/** Timers overflow past this, and would fire at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
const TIMED_OUT = Symbol('timed out');
const rankingSchema = z.object({ ranking: z.array(fragmentSchema) });

/** Runs the confident strategies side by side or, if there are none, the most confident one. */
export async function runStrategies(
  strategies: readonly ContextStrategy[],
  fragments: readonly Fragment[],
  request: ContextRequest,
  timeout_ms?: number,
): Promise<StrategyRun[]> {
  const asked = strategies.map((strategy) => ({ strategy, ...askConfidence(strategy, request) }));
  const bar = Math.min(CONFIDENT, Math.max(...asked.map(({ confidence }) => confidence)));

  return Promise.all(
    asked.map(async ({ strategy, confidence, fault }): Promise<StrategyRun> => {
      const { name, weight = 1 } = strategy;
      if (fault !== undefined)
        return { weight, report: { name, status: 'failed', message: fault } };
      if (confidence <= 0 || confidence < bar)
        return { weight, report: { name, status: 'skipped' } };

      const patience = timeout_ms ?? strategy.timeout_ms ?? USUAL_TIMEOUT_MS;
      try {
        const ranking = await within(patience, (signal) =>
          strategy.rank(fragments, request, { signal }),
        );
        if (ranking === TIMED_OUT) {
          return {
            weight,
            report: { name, status: 'timed_out', message: `No answer in ${patience} ms.` },
          };
        }
        const ranked = validate(rankingSchema, { ranking }, 'ranking').ranking;
        return { weight, ranked, report: { name, status: 'ranked' } };
      } catch (error) {
        return { weight, report: { name, status: 'failed', message: messageOf(error) } };
      }
    }),
  );
}

function askConfidence(
  strategy: ContextStrategy,
  request: ContextRequest,
): { confidence: number; fault?: string } {
  try {
    return { confidence: Number(strategy.canHandle(request)) || 0 };
  } catch (error) {
    return { confidence: 0, fault: messageOf(error) };
  }
}

async function within<Result>(
  timeout_ms: number,
  work: (signal: AbortSignal) => Result | Promise<Result>,
): Promise<Result | typeof TIMED_OUT> {
  const controller = new AbortController();
  const result = work(controller.signal);
  // The clock starts once every strategy has started, so one that computes for long can't use up
  // the time of one that waits.
  await Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<typeof TIMED_OUT>((resolve) => {
    timer = setTimeout(resolve, Math.min(timeout_ms, LONGEST_TIMEOUT_MS), TIMED_OUT);
  });
  try {
    return await Promise.race([result, deadline]);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
