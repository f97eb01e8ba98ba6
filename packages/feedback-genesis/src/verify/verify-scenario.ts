import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { validate } from '@hardwon/core-types';
import { hideFolder, redact, REDACTED } from '@hardwon/redact';
import { formatCommand } from '../failure/command';
import { excerpt } from '../failure/excerpt';
import { plainText } from '../failure/text';
import { projectRoot } from '../folders';
import { runProgram } from '../run-program';
import { nameOfFile, readScenario } from '../scenario/files';
import {
  redactFolders,
  PROJECT,
  restoreInArgv,
  restoreInFile,
  variablesOf,
} from '../scenario/placeholders';
import { scenarioSchema, segmentsOf, type Fixture, type Scenario } from '../scenario/schema';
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

/**
 * Runs a scenario's argv against today's code. Given a path, it reads the scenario first, and
 * reports a faulty file as `not_run`, so that one such file doesn't hide the rest.
 */
export async function verifyScenario(
  source: Scenario | string,
  options: VerifyOptions = {},
): Promise<Verification> {
  if (typeof source !== 'string')
    return verify(validate(scenarioSchema, source, 'scenario'), options);
  const name = nameOfFile(source);
  return readScenario(source).then(
    (scenario) => verify({ ...scenario, name }, options),
    (error: Error) => notRun(name, error.message),
  );
}

function notRun(name: string, reason: string): Verification {
  return { name, status: 'not_run', reason, exit_code: null, output: '', duration_ms: 0 };
}

async function verify(
  scenario: Scenario,
  { project = '.', signal }: VerifyOptions,
): Promise<Verification> {
  signal?.throwIfAborted();
  const { name, argv, fixtures, distractors, timeout_ms } = scenario;
  const obstacle = findObstacle(scenario);
  if (obstacle !== undefined) return notRun(name, obstacle);

  const root = projectRoot(project);
  const inProject = (scenario.cwd ?? (fixtures.length > 0 ? 'fixtures' : 'project')) === 'project';
  const base = inProject
    ? root
    : await realpath(await mkdtemp(join(tmpdir(), 'hardwon-scenario-')));
  const cwd = join(base, ...segmentsOf(scenario.subfolder ?? ''));
  try {
    if (!inProject) await layOut([...fixtures, ...distractors], { base, cwd, root });
    if (!existsSync(cwd)) return notRun(name, `the project has no folder ${scenario.subfolder}`);

    const started = performance.now();
    const run = await runProgram(restoreInArgv(argv, root), {
      cwd,
      env: { PWD: cwd },
      timeout_ms,
      signal,
    });
    const duration_ms = Math.round(performance.now() - started);
    signal?.throwIfAborted();

    const portable = async (text: string) =>
      redactFolders(
        hideFolder(await redact(redactVariables(plainText(text), argv)), base, PROJECT),
        root,
      );
    const [stdout, stderr] = [await portable(run.stdout), await portable(run.stderr)];
    const output = excerpt(`${stdout}\n${stderr}`.trim(), LONGEST_OUTPUT);
    return {
      name,
      ...judgeRun(scenario, { ...run, stdout, stderr }),
      exit_code: run.exit_code,
      output,
      duration_ms,
    };
  } finally {
    if (!inProject) await rm(base, { recursive: true, force: true });
  }
}

function findObstacle({ argv, confirmed }: Scenario): string | undefined {
  if (argv.length === 0) return 'it has no argv to run';
  if (confirmed === false) return `read its command, then confirm it: ${formatCommand(argv)}`;
  if (confirmed === undefined && argv.some((word) => word.includes(REDACTED))) {
    return `its command lost a secret: put {env:NAME} in place of ${REDACTED}, or confirm it as it is`;
  }
  const unset = variablesOf(argv).find((variable) => process.env[variable] === undefined);
  return unset === undefined ? undefined : `it needs the environment variable ${unset}`;
}

/** Shorter values, such as a flag's `1`, are all over any output, and are no secrets. */
const SHORTEST_SECRET = 6;

/** A variable usually stands for a secret, which the program may print back. */
function redactVariables(text: string, argv: string[]): string {
  return variablesOf(argv)
    .map((variable) => process.env[variable] ?? '')
    .filter((value) => value.length >= SHORTEST_SECRET)
    .reduce((rest, value) => rest.replaceAll(value, REDACTED), text);
}

/** The folder is new and gets no links, so a path that passed the schema can't lead out of it. */
async function layOut(
  files: Fixture[],
  { base, cwd, root }: Record<'base' | 'cwd' | 'root', string>,
) {
  await mkdir(cwd, { recursive: true });
  for (const { path, content, encoding, executable } of files) {
    const file = join(base, ...segmentsOf(path));
    await mkdir(dirname(file), { recursive: true });
    const data = encoding ? Buffer.from(content, encoding) : restoreInFile(content, root);
    await writeFile(file, data, { mode: executable ? 0o755 : 0o644 });
  }
}
