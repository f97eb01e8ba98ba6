import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { agentCommands } from './commands/agents';
import { brief } from './commands/brief';
import { check } from './commands/check';
import { contextCommands } from './commands/context';
import { decisionCommands } from './commands/decisions';
import { feedbackCommands } from './commands/feedback';
import { lessonCommands } from './commands/lessons';
import { run } from './commands/run';
import { storeCommands } from './commands/store';
import { viewCommands } from './commands/view';
import { reportFailure } from './output/failure';
import { Session } from './session';
import { VERSION } from './version';

const GROUPS = {
  'Learn from failures:': [...lessonCommands, run, check],
  'Prepare a task:': [brief, ...contextCommands],
  'Look and steer:': [...decisionCommands, ...viewCommands],
  'Report and reproduce:': feedbackCommands,
  'Connect an agent:': agentCommands,
  'Look after the store:': storeCommands,
};

function buildProgram(session: Session): CommandUnknownOpts {
  const program = new Command('hardwon')
    .description('Stops AI agents from repeating their mistakes.')
    .version(VERSION)
    .option('--json', 'print one JSON envelope on stdout')
    .option('--store <location>', 'a SQLite file or a PostgreSQL URL (or HARDWON_STORE)')
    .addHelpText('after', '\nExample:\n  $ hardwon learn\n  $ hardwon check "npm run e2e"')
    .commandsGroup('Help:')
    .helpCommand(true)
    .enablePositionalOptions()
    .hook('preAction', (_, command) => session.applyFlags(command.optsWithGlobals()));

  for (const [heading, factories] of Object.entries(GROUPS)) {
    for (const factory of factories) program.addCommand(factory(session).helpGroup(heading));
  }
  return program;
}

function withDescendants(command: CommandUnknownOpts): CommandUnknownOpts[] {
  return [command, ...command.commands.flatMap(withDescendants)];
}

/** Runs the CLI and resolves to its exit code. It never rejects. */
export async function main(argv: string[]): Promise<number> {
  // A reader that has seen enough, as `head` does, is not a fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  const session = new Session({ argv });
  const program = buildProgram(session);
  const chosen = ['hardwon'];
  for (const command of withDescendants(program)) {
    command
      .exitOverride()
      .configureOutput({ outputError: () => undefined })
      .hook('preSubcommand', (_, subcommand) => void chosen.push(subcommand.name()));
  }

  try {
    await program.parseAsync(argv.length > 0 ? argv : ['--help'], { from: 'user' });
    return session.exit_code;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const missingCommand = error instanceof CommanderError && error.code === 'commander.help';
    const cause = missingCommand ? new CommanderError(2, error.code, 'a command is needed') : error;
    return await reportFailure(cause, session, `${chosen.join(' ')} --help`);
  } finally {
    await session.close();
  }
}
