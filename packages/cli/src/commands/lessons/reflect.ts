import { command, wholeNumber, type CommandFactory } from '../../command';
import type { Session } from '../../session';
import { readInstructions } from './learn/project-files';

const DEFAULT_BUDGET = 4000;

export async function reflectOn(session: Session, budget = DEFAULT_BUDGET) {
  const loop = await session.loop('read');
  return loop.reflect({ budget, instructions: readInstructions(session.project) });
}

export const reflect: CommandFactory = (session) =>
  command(
    'reflect',
    'Gather what recurs but needs judgement, to draft rules from',
    'hardwon reflect --budget 4000',
  )
    .option(
      '--budget <tokens>',
      `the most tokens to print (default: ${DEFAULT_BUDGET})`,
      wholeNumber,
    )
    .action(async ({ budget }) => {
      const data = await reflectOn(session, budget);
      const nothing =
        data.omitted > 0 ? 'Nothing fits in that budget.' : 'Nothing needs judgement yet.';
      const learn = { command: 'hardwon learn', description: 'Learn from past sessions' };
      const hints = data.text === '' && data.omitted === 0 ? [learn] : [];
      session.respond({ data, text: data.text || nothing, hints });
    });
