import { once } from 'node:events';
import { Option } from '@commander-js/extra-typings';
import { ValidationError } from '@hardwon/core-types';
import { command, repeated, wholeNumber, type CommandFactory } from '../../command';
import { FORCE_HELP } from '../../output/export-target';

const LAST_PORT = 65_535;

const view: CommandFactory = (session) =>
  command(
    'view',
    'Browse plans, and decide on lessons, in a web page',
    'hardwon view --open',
    'hardwon view --export review.html --plan 01JQ4ZK8',
  )
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', wholeNumber)
    .option('--open', 'open the page in your browser')
    .addOption(
      new Option('--export <file>', 'write one self-contained HTML file instead').conflicts([
        'port',
        'open',
      ]),
    )
    .option('--plan <id>', "export only this plan's text; may be repeated", repeated)
    .option('--force', FORCE_HELP)
    .action(async ({ port, open, export: file, plan, force }) => {
      if (file !== undefined)
        return (await import('./export')).exportView(session, file, { plan, force });
      if (plan) throw new ValidationError('--plan', 'needs --export');
      if (port !== undefined && port > LAST_PORT)
        throw new ValidationError('--port', `must be at most ${LAST_PORT}, not ${port}`);

      const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      const stop = new AbortController();
      const { serveView } = await import('./serve');
      const viewer = await serveView(session, { port, open, signal: stop.signal });
      await stopped;
      stop.abort();
      await viewer.close();
    });

export const viewCommands: CommandFactory[] = [view];
