import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { hideFolder, redactJson, REDACTED } from '@hardwon/redact';
import { plainText } from '../failure/text';
import { runProgram } from '../run-program';
import {
  PROJECT,
  redactFolders,
  restoreInArgv,
  restoreInFile,
  variablesOf,
} from '../scenario/placeholders';
import { segmentsOf, type Fixture, type Scenario } from '../scenario/schema';
import { readPipeStatus, type WatchedRun } from './pipe-status';

export const runsInProject = ({ cwd, fixtures }: Scenario) =>
  (cwd ?? (fixtures.length > 0 ? 'fixtures' : 'project')) === 'project';

/** Runs a scenario's argv in its place. Its two streams come back redacted. */
export async function runScenario(
  scenario: Scenario,
  root: string,
  signal?: AbortSignal,
): Promise<WatchedRun> {
  const { argv, fixtures, distractors, timeout_ms } = scenario;
  const inProject = runsInProject(scenario);
  const base = inProject
    ? root
    : await realpath(await mkdtemp(join(tmpdir(), 'hardwon-scenario-')));
  const cwd = join(base, ...segmentsOf(scenario.subfolder ?? ''));
  try {
    if (!inProject) await layOut([...fixtures, ...distractors], { base, cwd, root });
    const options = { cwd, env: { PWD: cwd }, timeout_ms, signal };
    const run = readPipeStatus(
      await runProgram(restoreInArgv(argv, root), options),
      argv.join('\n'),
    );
    signal?.throwIfAborted();

    const plain = (text: string) => redactVariables(plainText(text), argv);
    const said = { argv, stdout: plain(run.stdout), stderr: plain(run.stderr) };
    const { stdout, stderr } = (await redactJson(said)) as typeof said;
    const portable = (text: string) => redactFolders(hideFolder(text, base, PROJECT), root);
    return { ...run, stdout: portable(stdout), stderr: portable(stderr) };
  } finally {
    if (!inProject) await rm(base, { recursive: true, force: true });
  }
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
