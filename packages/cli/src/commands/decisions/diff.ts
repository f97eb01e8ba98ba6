import { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { describeContextDiff, describePlanDiff } from './diff-text';
import { isPlan, resolvePlan } from './resolve-plan';

export const diff: CommandFactory = (session) =>
  command(
    'diff',
    "Compare two decisions' contexts, or two plans",
    'hardwon diff 01JQ4ZK8 01JQ4ZM2',
    'hardwon diff monday-run tuesday-run',
  )
    .argument('<from>', 'a decision or a plan: its id, or a unique prefix')
    .argument(
      '[to]',
      'another of the same kind; without it, a decision is compared with the step before',
    )
    .option('--full', 'print long values whole')
    .action(async (first, second, { full }) => {
      const loop = await session.loop('read');
      const from = await identify(loop, first);
      const to = second === undefined ? undefined : await identify(loop, second);
      if (from.kind === 'plan' && !to)
        throw new ValidationError('to', 'is required: a plan is compared with another plan');
      if (to && to.kind !== from.kind)
        throw new ValidationError(
          'to',
          `must be a ${from.kind}, as the first id is, not a ${to.kind}`,
        );

      if (from.kind === 'plan' && to) {
        const plans = await loop.decisions.diffPlans({ from: from.id, to: to.id });
        return session.respond({
          data: { compared: 'plans', ...plans },
          text: describePlanDiff(plans),
        });
      }
      const contexts = await loop.decisions.diffContexts(
        to ? { from: from.id, to: to.id } : { to: from.id },
      );
      session.respond({
        data: { compared: 'contexts', ...contexts },
        text: describeContextDiff(contexts, full),
      });
    });

async function identify(
  loop: Loop,
  given: string,
): Promise<{ kind: 'plan' | 'decision'; id: string }> {
  if (await loop.decisions.get(given)) return { kind: 'decision', id: given };
  if (await isPlan(loop, given)) return { kind: 'plan', id: given };

  const readings = await Promise.allSettled([
    loop.decisions.resolve(given).then((id) => ({ kind: 'decision' as const, id })),
    resolvePlan(loop, given).then((id) => ({ kind: 'plan' as const, id })),
  ]);
  const [one, other] = readings
    .filter((reading) => reading.status === 'fulfilled')
    .map(({ value }) => value);
  if (one && other) {
    throw new HardwonError(
      'ambiguous_id',
      `Both the decision ${one.id} and the plan ${other.id} start with ${JSON.stringify(given)}. Give more of the id.`,
    );
  }
  if (one) return one;
  const faults = readings
    .filter((reading) => reading.status === 'rejected')
    .map(({ reason }) => reason as Error);
  throw (
    faults.find((fault) => !(fault instanceof NotFoundError)) ??
    new NotFoundError('decision or plan', given)
  );
}
