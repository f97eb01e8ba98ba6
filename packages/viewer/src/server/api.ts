import { nonBlankSchema, validate } from '@hardwon/core-types';
import * as z from 'zod';
import { readDecision } from '../read/decision';
import { readLesson, readOverview } from '../read/lessons';
import { readSteps } from '../read/plan';
import type { CodeSource, ViewerSource } from '../source';
import type { ContextView } from '../views';

/** Thousands of passages may match a little. */
const DROPPED_LISTED = 100;
/** Larger than any model's window. */
const LARGEST_BUDGET = 2_000_000;

type Route = (source: ViewerSource, query: URLSearchParams, code: CodeSource) => Promise<unknown>;

const idOf = (query: URLSearchParams) =>
  validate(nonBlankSchema, query.get('id') ?? undefined, 'id');

const contextSchema = z.object({
  task: nonBlankSchema,
  budget: z.coerce.number().int().min(0).max(LARGEST_BUDGET),
});

async function readContext(code: CodeSource, query: URLSearchParams): Promise<ContextView> {
  const { task, budget } = validate(contextSchema, Object.fromEntries(query), 'query');
  const { tokens, fragments, dropped, index, warnings } = await code.assemble(task, budget);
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

export const ROUTES = new Map<string, Route>([
  ['/api/overview', (source) => readOverview(source)],
  ['/api/lesson', (source, query) => readLesson(source, idOf(query))],
  [
    '/api/plan',
    async (source, query) => (await readSteps(source, idOf(query))).map(({ row }) => row),
  ],
  ['/api/decision', (source, query) => readDecision(source, idOf(query))],
  ['/api/context', (_, query, code) => readContext(code, query)],
]);
