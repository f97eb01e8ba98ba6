import { formatGuidance } from '@hardwon/error-patterns';
import { command, type CommandFactory } from '../command';

export const check: CommandFactory = (session) =>
  command(
    'check',
    'Warn if a command is likely to fail (exit 1 if so)',
    'hardwon check "npm run e2e"',
  )
    .argument('<command>', 'the line of shell, in quotes')
    .option('--plan <id>', 'leave out what this plan has already fixed')
    .action(async (line, { plan }) => {
      const loop = await session.loop('read');
      const guidance = await loop.check({ command: line, plan_id: plan, cwd: session.cwd });
      session.respond({
        kind: 'check',
        data: guidance,
        text: formatGuidance(guidance) || 'Nothing is known against this command.',
        exit_code: guidance.matches.length > 0 ? 1 : 0,
      });
    });
