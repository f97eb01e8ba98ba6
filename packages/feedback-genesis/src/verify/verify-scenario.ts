import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from '@hardwon/core-types';
import { REDACTED } from '@hardwon/redact';
import { formatCommand } from '../failure/command';
import { excerpt } from '../failure/excerpt';
import { projectRoot } from '../folders';
import { nameOfFile, readScenario, setField } from '../scenario/files';
import { variablesOf } from '../scenario/placeholders';
import { scenarioSchema, segmentsOf, type Scenario } from '../scenario/schema';
import { watchingPipes } from './pipe-status';
import { runScenario, runsInProject } from './run-scenario';
import { isSet, isSetBy, variablesInPlay } from './variables';
import { judgeRun, type Verdict } from './verdict';

interface VerifyOptions {
  /** Any folder of the project. By default, the current one. */
  project?: string;
  /** Stops the program and removes its fixtures; the call then rejects. */
  signal?: AbortSignal;
}

export interface Verification extends Verdict {
  name: string;
  exit_code: number | null;
  /** Both streams, redacted and capped. */
  output: string;
  duration_ms: number;
}

const LONGEST_OUTPUT = 8000;
const NEVER_RED: Verdict = {
  status: 'never_red',
  reason:
    'it passes, but was never seen to fail. Put what the failure needs in its argv or fixtures, such as `env NAME=value`, and verify it once on the faulty code',
};

/**
 * Runs a scenario's argv against today's code. Given a path, it reads the scenario first, and
 * reports a faulty file as `not_run`, so that one such file doesn't hide the rest.
 *
 * A run that shows the failure updates `seen_red` and `red_with` in the file or object.
 */
export async function verifyScenario(
  source: Scenario | string,
  options: VerifyOptions = {},
): Promise<Verification> {
  if (typeof source !== 'string') {
    const valid = validate(scenarioSchema, source, 'scenario');
    const result = await verify(valid, options);
    for (const [field, value] of await findChanges(valid, result, options)) {
      if (value) Reflect.set(source, field, value);
      else Reflect.deleteProperty(source, field);
    }
    return result;
  }
  const name = nameOfFile(source);
  const scenario = await readScenario(source).catch((error: Error) => error.message);
  if (typeof scenario === 'string') return notRun(name, scenario);
  const result = await verify({ ...scenario, name }, options);
  for (const [field, value] of await findChanges(scenario, result, options)) {
    await setField(source, field, value).catch(({ message }: Error) => {
      result.reason += ` (this could not be noted in the file: ${message})`;
    });
  }
  return result;
}

/** What a red run shows: that the scenario can fail, and which variables that may take. */
async function findChanges(
  scenario: Scenario,
  { status, output }: Verification,
  { project = '.' }: VerifyOptions,
) {
  const changes = new Map<'seen_red' | 'red_with', string[] | undefined>();
  if (status !== 'still_fails') return changes;
  const { seen_red, red_with = [] } = scenario;
  const names =
    seen_red === false
      ? await variablesInPlay(scenario, output, projectRoot(project))
      : red_with.filter(isSet);
  if (names.length !== red_with.length)
    changes.set('red_with', names.length > 0 ? names : undefined);
  return seen_red === false ? changes.set('seen_red', undefined) : changes;
}

/** Why a run that passed proves no fix, if it doesn't. */
function findDoubt({ seen_red, red_with = [], argv }: Scenario): Verdict | undefined {
  if (seen_red === false) return NEVER_RED;
  const unset = red_with.filter((name) => !isSet(name) && !isSetBy(argv, name));
  if (unset.length === 0) return undefined;
  return {
    status: 'never_red',
    reason: `it passes, but was only seen to fail with ${unset.join(', ')} set. Set that as it was, here or in its argv (\`env NAME=value\`). If the failure didn't need it, take it out of "red_with"`,
  };
}

function notRun(name: string, reason: string): Verification {
  return { name, status: 'not_run', reason, exit_code: null, output: '', duration_ms: 0 };
}

async function verify(
  scenario: Scenario,
  { project = '.', signal }: VerifyOptions,
): Promise<Verification> {
  signal?.throwIfAborted();
  const { name, argv } = scenario;
  const root = projectRoot(project);
  const obstacle = findObstacle(scenario, root);
  if (obstacle !== undefined) return notRun(name, obstacle);

  const started = performance.now();
  const watched = watchingPipes(argv);
  const isBash = watched?.[0] === argv[0];
  let run = await runScenario({ ...scenario, argv: (isBash && watched) || argv }, root, signal);
  // Another shell can't tell of its pipes, so a run that seems green is repeated in bash.
  if (watched && !isBash && judgeRun(scenario, run).status === 'fixed') {
    const { piped_exit_code } = await runScenario({ ...scenario, argv: watched }, root, signal);
    run = { ...run, piped_exit_code };
  }
  const verdict = judgeRun(scenario, run);
  return {
    name,
    ...((verdict.status === 'fixed' && findDoubt(scenario)) || verdict),
    exit_code: run.exit_code,
    output: excerpt(`${run.stdout}\n${run.stderr}`.trim(), LONGEST_OUTPUT),
    duration_ms: Math.round(performance.now() - started),
  };
}

function findObstacle(scenario: Scenario, root: string): string | undefined {
  const { argv, confirmed, subfolder = '' } = scenario;
  if (runsInProject(scenario) && !existsSync(join(root, ...segmentsOf(subfolder))))
    return `the project has no folder ${subfolder}`;
  if (argv.length === 0) return 'it has no argv to run';
  if (confirmed === false) return `read its command, then confirm it: ${formatCommand(argv)}`;
  if (confirmed === undefined && argv.some((word) => word.includes(REDACTED))) {
    return `its command lost a secret: put {env:NAME} in place of ${REDACTED}, or confirm it as it is`;
  }
  const unset = variablesOf(argv).find((variable) => process.env[variable] === undefined);
  return unset === undefined ? undefined : `it needs the environment variable ${unset}`;
}
