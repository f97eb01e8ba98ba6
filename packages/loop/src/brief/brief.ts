import { loadTokenCounter, type Budget, type PackedFragment } from '@hardwon/context-strategies';
import { nonBlankSchema, validate } from '@hardwon/core-types';
import type { Guidance, Match } from '@hardwon/error-patterns';
import * as z from 'zod';
import { advise, formatWhole, show, toGuidance } from '../guidance';
import type { Services } from '../services';
import { BRIEF_QUESTION, formatHistory, readHistory, type History } from './history';

export interface BriefRequest {
  task: string;
  /** A number is `max_tokens`. */
  budget: number | Budget;
  /** The plan whose earlier decisions and corrections to include. */
  plan_id?: string;
  /** Whether to note in that plan what it was shown, and what the budget dropped. */
  record?: boolean;
  /** The addresses from which to look for code. */
  focus?: string | string[];
}

export interface Brief {
  text: string;
  /** Of the whole text, headings included. Never more than the budget. */
  tokens: number;
  /** The guidance that is in the text. */
  guidance: Guidance;
  fragments: PackedFragment[];
  /** What applied but didn't fit: the patterns' ids, and counts of the rest. */
  dropped: { patterns: string[]; decisions: number; fragments: number };
}

const tokensSchema = z.int().min(0);
const requestSchema = z.object({
  task: nonBlankSchema,
  budget: z
    .preprocess(
      (budget) => (typeof budget === 'number' ? { max_tokens: budget } : budget),
      z.object({ max_tokens: tokensSchema, reserved_tokens: tokensSchema.default(0) }),
    )
    .refine((budget) => budget.reserved_tokens <= budget.max_tokens, {
      path: ['reserved_tokens'],
      error: 'must be at most max_tokens',
    }),
  plan_id: nonBlankSchema.optional(),
  record: z.boolean().default(true),
  focus: z.union([z.string(), z.array(z.string())]).optional(),
});

/** Routine steps may take this much of the budget, so that a long plan leaves room for code. */
const STEPS_SHARE = 0.25;
const CODE_HEADING = 'RELEVANT CODE\n';
const NO_HISTORY: History = { corrections: [], steps: [], total: 0 };

const joinSections = (...sections: string[]) => sections.filter(Boolean).join('\n\n');

/** The greatest count, up to `most`, that fits. */
function mostThatFit(most: number, fits: (count: number) => boolean): number {
  let count = 0;
  while (count < most && fits(count + 1)) count += 1;
  return count;
}

/** Packs guidance, then the plan so far, then code, into one budget. */
export async function brief(services: Services, request: BriefRequest): Promise<Brief> {
  const { task, budget, plan_id, record, focus } = validate(requestSchema, request, 'brief');
  const available = budget.max_tokens - budget.reserved_tokens;
  const counter = services.counter ?? services.context?.counter ?? (await loadTokenCounter());
  const fits = (...sections: string[]) => counter.count(joinSections(...sections)) <= available;

  const advice = await advise(services, task);
  const best = (count: number) =>
    toGuidance(advice.matches.slice(0, count), advice.omitted + advice.matches.length - count);
  const guidance = best(
    mostThatFit(advice.matches.length, (count) => fits(formatWhole(best(count)))),
  );
  const warnings = formatWhole(guidance);

  const history = plan_id === undefined ? NO_HISTORY : await readHistory(services, plan_id);
  const corrections = mostThatFit(history.corrections.length, (count) =>
    fits(warnings, formatHistory(history, count, 0)),
  );
  const steps = mostThatFit(
    history.steps.length,
    (count) =>
      counter.count(formatHistory(history, 0, count)) <= available * STEPS_SHARE &&
      fits(warnings, formatHistory(history, corrections, count)),
  );
  const lead = joinSections(warnings, formatHistory(history, corrections, steps));

  const assemble = (max_tokens: number) =>
    services.context?.assemble({ max_tokens: Math.max(0, max_tokens) }, { query: task, focus });
  const withCode = (code = '') => joinSections(lead, code && CODE_HEADING + code);
  let room = available - counter.count(joinSections(lead, CODE_HEADING));
  let code = await assemble(room);
  // Tokens can merge or split where two texts meet, and a source may count in its own way.
  while (code && !fits(withCode(code.text))) {
    room -= counter.count(withCode(code.text)) - available;
    code = room > 0 ? await assemble(room) : undefined;
  }

  const text = withCode(code?.text);
  const fragments = code?.fragments ?? [];
  const dropped = advice.matches.slice(guidance.matches.length);
  if (plan_id !== undefined && record)
    await recordBrief(services, plan_id, { task, guidance, dropped, fragments });
  return {
    text,
    tokens: counter.count(text),
    guidance,
    fragments,
    dropped: {
      patterns: dropped.map(({ pattern }) => pattern.id),
      decisions: history.corrections.length - corrections + history.total - steps,
      fragments: code?.dropped.length ?? 0,
    },
  };
}

async function recordBrief(
  services: Services,
  plan_id: string,
  told: { task: string; guidance: Guidance; dropped: Match[]; fragments: PackedFragment[] },
): Promise<void> {
  const { task, guidance, dropped, fragments } = told;
  const describe = ({ pattern }: Match) => pattern.pattern;
  await services.transaction(async () => {
    await services.decisions.record({
      plan_id,
      parent_decision_id: (await services.decisions.latest(plan_id))?.decision_id,
      phase: 'strategize',
      decision_type: 'resource_selection',
      question: BRIEF_QUESTION,
      chosen_option: `Patterns: ${guidance.matches.length}; fragments: ${fragments.length}`,
      context_data: { task },
      relevant_resources: fragments.map(({ uko_node }) => uko_node),
      guidance: { shown: guidance.matches.map(describe), dropped: dropped.map(describe) },
    });
    await show(services, guidance, { plan_id, moment: 'task' });
  });
}
