import { HardwonError, newId, nonBlankSchema, validate, type Plan } from '@hardwon/core-types';
import { formatGuidance } from '@hardwon/error-patterns';
import { formatCommand, recordError } from '@hardwon/feedback-genesis';
import { createLoop, RUN_SOURCE as SOURCE, type Loop } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { printable } from '../../output/printable';
import type { Response } from '../../output/respond';
import type { Session } from '../../session';
import { execute } from './execute';
import { keepForLater } from './keep-for-later';

type Warnings = NonNullable<Response['warnings']>;

export const run: CommandFactory = (session) =>
  command(
    'run',
    'Run a command, and learn from how it went',
    'hardwon run -- npm test',
    "hardwon run --plan nightly -- sh -c 'make 2>&1 | tail'",
  )
    .argument('<command...>', 'the program and its arguments; no shell is added')
    .option('--plan <id>', 'the plan to add it to (default: the current one, until an idle gap)')
    .passThroughOptions()
    .action(async ([program, ...args], { plan }) => {
      validate(nonBlankSchema.optional(), plan, '--plan');
      const argv: [string, ...string[]] = [validate(nonBlankSchema, program, 'command'), ...args];
      const line = formatCommand(argv);
      const warnings: Warnings = [];

      let fault: Error | undefined;
      /** A fault in recording is told, and never stops the command or changes its exit code. */
      async function recording<Result>(work: () => Promise<Result>) {
        if (session.disabled) return undefined;
        return work().catch((error: Error) => {
          fault ??= error;
          return undefined;
        });
      }

      const before = await recording(() => prepare(session, line, plan, warnings));
      if (!session.disabled) await obeyRules(session, line, before);
      tell(session, before?.warning);
      const { exit_code, output, cancelled } = await execute(
        argv,
        session.json ? process.stderr : process.stdout,
      );

      if (exit_code !== 0 && !cancelled && !session.disabled) {
        const error = { argv, exit: exit_code, message: output };
        await recordError('hardwon', { ...error, kind: 'run', cwd: session.cwd });
      }
      const outcome = cancelled ? 'refused' : undefined;
      const plan_id = before?.plan_id ?? plan ?? newId();
      const action = {
        plan_id,
        command: line,
        cwd: session.cwd,
        exit_code,
        output,
        outcome,
      } as const;
      const observed = await recording(async () =>
        before?.loop.observe(action, { plan: { source: SOURCE, imported: false } }),
      );
      if (fault) warnings.push(await keepForLater(session, action, fault));
      if (!before?.warning) tell(session, observed && formatGuidance(observed.guidance));

      session.respond({
        text: '',
        data: {
          exit_code,
          recorded: observed !== undefined,
          plan_id: observed?.action.plan_id ?? null,
          action_id: observed?.action.action_id ?? null,
          decision_id: observed?.action.decision_id ?? null,
          outcome: observed?.action.outcome ?? null,
          guidance: [before?.warning, observed && formatGuidance(observed.guidance)].filter(
            Boolean,
          ),
        },
        warnings,
        exit_code,
      });
    });

/** The plan that `run` would add to now, if it is still going. */
export async function currentPlanId(session: Session, loop: Loop): Promise<string | undefined> {
  const { idle_minutes } = session.project.settings;
  return (await loop.activePlan({ source: SOURCE, idle_minutes }))?.plan_id;
}

/** Rules hold even when nothing could be recorded. There is nobody to ask, so `ask` stops it too. */
async function obeyRules(session: Session, line: string, plan?: { loop: Loop; plan_id: string }) {
  const loop = plan?.loop ?? createLoop(await session.rules());
  const verdict = await loop.enforce({ plan_id: plan?.plan_id, command: line, cwd: session.cwd });
  if (!verdict) return;
  const next =
    verdict.decision === 'ask' ? '\nIf the user agrees, run it without "hardwon run".' : '';
  throw new HardwonError('rule_broken', verdict.text.replace(/^hardwon /, '') + next);
}

async function prepare(
  session: Session,
  line: string,
  chosen: string | undefined,
  warnings: Warnings,
) {
  const loop = await session.loop('write', {
    onFaultyLessons: ({ message }) => warnings.push({ rule_name: 'lessons_file', message }),
  });
  const { plan_id } = await joinPlan(session, loop, chosen);
  const guidance = await loop.check({ plan_id, command: line, cwd: session.cwd });
  await loop.show(guidance, { plan_id, moment: 'action' });
  return { loop, plan_id, warning: formatGuidance(guidance) };
}

/** The plan is saved before the command runs, so that calls that overlap it join the same one. */
async function joinPlan(session: Session, loop: Loop, chosen: string | undefined): Promise<Plan> {
  const known = chosen ?? (await currentPlanId(session, loop));
  if (known !== undefined) return loop.startPlan({ plan_id: known, source: SOURCE });
  // Of several calls that find no plan at once, one starts it.
  const start = async () =>
    loop.startPlan({ plan_id: await currentPlanId(session, loop), source: SOURCE });
  return (await session.store()).transaction(start, { exclusive: true });
}

function tell(session: Session, guidance: string | undefined): void {
  if (guidance && !session.json) console.error(printable(guidance));
}
