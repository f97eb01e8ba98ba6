import { preparationOf } from '../../calls/effects';
import { onShellTrap, spellTrigger } from '../../calls/triggers';
import type { Kind } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { codeSpan } from '../../model/phrasing';
import { advise } from '../command/wording';
import { redChecks, reviewChecks } from './first-steps';
import { SHELL_TRAPS } from './shell-traps';

/** Why a check is red, by the sort of step that mends it. */
const NEEDS: Record<string, string> = {
  format: 'formatting',
  generate: 'stale generated files',
  build: 'a stale build',
  install: 'missing dependencies',
};

/** One cause under many programs, or a step that a check keeps needing first. */
export const habit: Kind = {
  name: 'habit',
  blame({ calls, causes, command = '' }) {
    const call = calls.find(({ role }) => role !== 'neutral') ?? calls[0];
    for (const cause of call?.via === 'command' ? causes : []) {
      const trap = SHELL_TRAPS.findLast(
        ({ error, line }) => error.test(cause.line) && line?.test(command) !== false,
      );
      if (!trap || !call) continue;
      const kept = toPatternCause(cause, call, {
        subject: trap.name,
        named: false,
        setup: true,
        local: true,
      });
      return [{ call, trigger: onShellTrap(trap.name), identity: [trap.name], cause: kept }];
    }
    return undefined;
  },
  review: reviewChecks,
  applies: ({ cause, triggers }, call, state) =>
    triggers.includes(onShellTrap(cause?.subject ?? '')) ||
    (preparationOf(call.text) !== 'format' &&
      !redChecks.of(state).some(({ blame, step }) => step && blame.call.key === call.key)),
  word({ triggers }, { subject, line }, fix) {
    const trap = SHELL_TRAPS.find(({ name }) => name === subject);
    if (trap) return { ...trap, failure: `${trap.failure}: ${codeSpan(line)}` };
    const checks = triggers.flatMap((trigger) => spellTrigger(trigger) ?? []);
    const need = NEEDS[subject ?? ''] ?? 'its set-up';
    return {
      failure: `${codeSpan(checks[0] ?? '')} is red for ${need} alone: ${codeSpan(line)}`,
      advice: fix && advise(fix, checks),
      why: `it is often red for ${need} alone`,
    };
  },
  sometimes: true,
};
