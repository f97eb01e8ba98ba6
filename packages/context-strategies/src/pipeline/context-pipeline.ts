import { nonBlankSchema, validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import { byScore, type Fragment, type FragmentInput } from '../fragment';
import { collect } from '../fragment-index';
import { counterSchema, loadTokenCounter, type TokenCounter } from '../packing/token-counter';
import { toUnits } from '../packing/units';
import { availableTokens, readRequest, type Budget, type ContextRequest } from '../request';
import type { ContextStrategy } from '../strategy';
import { fillBudget, type Filling } from './fill-budget';
import { fuse } from './fuse';
import { renderBlock } from './render';
import { runStrategies, type StrategyReport } from './run-strategies';

export interface PipelineOptions {
  /** o200k unless stated. */
  counter?: TokenCounter;
  /** How long to wait for any strategy, whatever it asks for itself. */
  timeout_ms?: number;
}

export interface AssembledContext extends Filling {
  /** One for each registered strategy, in the order of registration. */
  strategies: StrategyReport[];
}

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const optionsSchema = z.object({
  counter: counterSchema.optional(),
  timeout_ms: z.number().positive().optional(),
});
const strategySchema = z.object({
  name: nonBlankSchema,
  canHandle: method,
  rank: method,
  weight: z.number().positive().optional(),
});

/** Runs the strategies that suit a request, fuses their rankings, and packs the result as text. */
export class ContextPipeline {
  readonly #strategies = new Map<string, ContextStrategy>();
  readonly #options: PipelineOptions;

  constructor(options: PipelineOptions = {}) {
    validate(optionsSchema, options, 'options');
    this.#options = options;
  }

  register(strategy: ContextStrategy): this {
    const { name } = validate(strategySchema, strategy, 'strategy');
    if (this.has(name)) throw new ValidationError('name', `"${name}" is already registered`);
    this.#strategies.set(name, strategy);
    return this;
  }

  has(name: string): boolean {
    return this.#strategies.has(name);
  }

  /** It rejects only for bad input. When no strategy gives a ranking, the given scores decide. */
  async assemble(
    input: readonly FragmentInput[],
    budget: Budget,
    request: ContextRequest = {},
  ): Promise<AssembledContext> {
    const available = availableTokens(budget);
    readRequest(request);
    const collection = collect(input);
    const counter = this.#options.counter ?? (await loadTokenCounter());
    const { fragments } = collection.within(available, counter, renderBlock);

    const registered = [...this.#strategies.values()];
    const runs = await runStrategies(registered, fragments, request, this.#options.timeout_ms);
    const rankings = runs.flatMap(({ report: { name }, weight, ranked }) =>
      ranked === undefined ? [] : [{ name, weight, ranked }],
    );
    if (rankings.length === 0)
      rankings.push({ name: 'given score', weight: 1, ranked: byScore(fragments) });

    const units = toUnits(fuse(rankings), fragments).map((unit) => unit.map(withReason));
    return {
      ...fillBudget(units, available, counter),
      strategies: runs.map(({ report }) => report),
    };
  }
}

function withReason(fragment: Fragment): Fragment {
  if (fragment.pinned) return { ...fragment, reason: 'pinned' };
  return fragment.reason === undefined
    ? { ...fragment, reason: `in group ${fragment.group}` }
    : fragment;
}
