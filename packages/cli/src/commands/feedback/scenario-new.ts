import { join, resolve } from 'node:path';
import { Option } from '@commander-js/extra-typings';
import { ValidationError } from '@hardwon/core-types';
import {
  fromAction,
  fromFailure,
  fromIssue,
  readFixtures,
  saveScenario,
  type FixtureList,
  type Scenario,
  type ScenarioOptions,
  type Verification,
} from '@hardwon/feedback-genesis';
import { failureOfDecision, failureOfPattern } from '@hardwon/loop';
import { REDACTED } from '@hardwon/redact';
import { command, repeated, wholeNumber, type CommandFactory } from '../../command';
import { oneLine } from '../../output/layout';
import type { Session } from '../../session';
import { lastError } from './last-error';
import { readInput } from './read-input';
import { scenarioFolder } from './scenario-files';
import { verifyAll } from './verify-all';

interface Sources {
  fromLastError?: true;
  fromDecision?: string;
  fromPattern?: string;
  fromIssue?: string;
}

const FIRST_RUN: Record<Verification['status'], string> = {
  still_fails: 'The failure reproduces',
  fixed: 'The failure does not reproduce',
  never_red: 'The failure does not reproduce',
  fails_differently: 'The failure does not reproduce: the command fails differently',
  not_run: 'It was not run',
};

export const create: CommandFactory = (session) =>
  command(
    'new',
    'Save a failure as a scenario, and run it to see whether it reproduces',
    'hardwon scenario new empty-config --from-last-error --fixture app.toml',
    'gh issue view 12 --json body -q .body | hardwon scenario new --from-issue -',
  )
    .argument('[name]', 'default: made from the command')
    .option('--from-last-error', "this project's last failed run")
    .option('--from-decision <id>', "a decision's failed command")
    .option('--from-pattern <id>', "a pattern's latest failed command")
    .option('--from-issue <file>', "an issue's body; - is standard input")
    .option(
      '--fixture <path>',
      'a file or folder to copy into the scenario; may be repeated',
      repeated,
    )
    .addOption(
      new Option('--cwd <where>', 'where it runs (default: fixtures, if it has any)').choices([
        'fixtures',
        'project',
      ] as const),
    )
    .option(
      '--allow-opaque',
      'take fixtures that cannot be checked for secrets, such as a zip file',
    )
    .option('--fixed-when-hint <command>', 'count it as fixed when it fails with this hint')
    .option('--timeout <seconds>', 'default: 60', wholeNumber)
    .option('--no-run', 'only save it')
    .option('--force', 'overwrite a scenario of the same name')
    .action(async (name, flags) => {
      if (flags.timeout === 0) throw new ValidationError('--timeout', 'must be at least 1 second');
      const scenario = await convert(
        session,
        flags,
        await readFixtures(flags.fixture ?? [], session.cwd),
        {
          name,
          project: session.project.root,
          cwd: flags.cwd,
          allow_opaque: flags.allowOpaque,
          fixed_when: flags.fixedWhenHint === undefined ? undefined : { hint: flags.fixedWhenHint },
          timeout_ms: flags.timeout && flags.timeout * 1000,
        },
      );
      session.project.writable(
        join(session.project.state_dir, 'scenarios', `${scenario.name}.json`),
      );
      session.project.create();
      const path = await saveScenario(scenario, scenarioFolder(session), {
        overwrite: flags.force,
      });
      const [result] = await verifyAll(session, flags.run ? [path] : []);

      const ran = result !== undefined && result.status !== 'not_run';
      const reproduces = ran ? result.status === 'still_fails' : null;
      const verdict = result ? `\n${FIRST_RUN[result.status]}: ${oneLine(result.reason, 400)}` : '';
      const advice =
        reproduces === false && scenario.cwd === 'fixtures'
          ? '\nIt ran among its fixtures alone. Add what it lacks with --fixture, or use --cwd project.'
          : '';
      session.respond({
        data: {
          name: scenario.name,
          path: resolve(path),
          reproduces,
          result: result ?? null,
          scenario,
        },
        text: `Saved ${path}${verdict}${advice}`,
        warnings: scenario.fixtures
          .filter(({ content }) => content.includes(REDACTED))
          .map(({ path }) => ({
            rule_name: 'fixture_redacted',
            message: `A secret was taken out of the fixture ${path}.`,
          })),
        hints:
          scenario.confirmed === false
            ? [
                {
                  command: `hardwon scenario confirm ${scenario.name}`,
                  description: 'If you trust its command',
                },
              ]
            : [],
        verbatim: true,
      });
    });

async function convert(
  session: Session,
  sources: Sources,
  ...rest: [FixtureList, ScenarioOptions]
): Promise<Scenario> {
  const { fromLastError, fromDecision: decision, fromPattern: pattern, fromIssue: issue } = sources;
  if (
    [fromLastError, decision, pattern, issue].filter((source) => source !== undefined).length !== 1
  ) {
    throw new ValidationError(
      'scenario new',
      'needs exactly one of --from-last-error, --from-decision, --from-pattern and --from-issue',
    );
  }
  if (issue !== undefined) return fromIssue(await readInput(issue), ...rest);
  if (decision !== undefined)
    return fromAction(await failureOfDecision(await session.loop('read'), decision), ...rest);
  if (pattern !== undefined)
    return fromAction(await failureOfPattern(await session.loop('read'), pattern), ...rest);
  return fromFailure(await lastError(session), ...rest);
}
