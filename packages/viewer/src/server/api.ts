import { nonBlankSchema, validate } from '@hardwon/core-types';
import * as z from 'zod';
import { readDecision } from '../read/decision';
import { readEvidence } from '../read/evidence';
import { readOverview } from '../read/overview';
import { readSteps } from '../read/plan';
import type { LiveProject } from '../source';
import type { ContextView } from '../views';
import { changeSchema, trialSchema } from './change';

/** Thousands of passages may match a little. */
const DROPPED_LISTED = 100;
/** Larger than any model's window. */
const LARGEST_BUDGET = 2_000_000;

/** @param input the query of a GET, or the JSON of a POST. */
type Route = (project: LiveProject, input: unknown) => Promise<unknown>;

const idOf = (input: unknown) => validate(z.object({ id: nonBlankSchema }), input, 'query').id;

const contextSchema = z.object({
  task: nonBlankSchema,
  budget: z.coerce.number().int().min(0).max(LARGEST_BUDGET),
});

async function readContext({ assemble }: LiveProject, input: unknown): Promise<ContextView> {
  const { task, budget } = validate(contextSchema, input, 'query');
  const { tokens, fragments, dropped, index, warnings } = await assemble(task, budget);
  return {
    budget,
    tokens,
    fragments: fragments.map(
      ({ uko_node, start_line, end_line, depth, tokens, content, reason }) => ({
        uko_node,
        start_line,
        end_line,
        depth,
        tokens,
        content,
        reason,
      }),
    ),
    dropped: dropped.slice(0, DROPPED_LISTED),
    dropped_total: dropped.length,
    index,
    warnings,
  };
}

export const GET_ROUTES = new Map<string, Route>([
  ['/api/overview', ({ read }) => read((source) => readOverview(source))],
  ['/api/lesson', ({ read }, input) => read((source) => readEvidence(source, idOf(input)))],
  ['/api/backtest', ({ backtest }) => backtest()],
  ['/api/prompts', ({ read }) => read((source) => source.prompts())],
  [
    '/api/plan',
    ({ read }, input) =>
      read(async (source) => (await readSteps(source, idOf(input))).map(({ row }) => row)),
  ],
  ['/api/decision', ({ read }, input) => read((source) => readDecision(source, idOf(input)))],
  ['/api/context', readContext],
]);

export const POST_ROUTES = new Map<string, Route>([
  ['/api/trial', ({ backtest }, input) => backtest(validate(trialSchema, input, 'trial'))],
  [
    '/api/change',
    async ({ change }, input) => ({ file: await change(validate(changeSchema, input, 'change')) }),
  ],
]);
