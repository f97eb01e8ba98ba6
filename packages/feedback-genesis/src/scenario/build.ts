import { ValidationError, validate } from '@hardwon/core-types';
import { redact, redactArgv } from '@hardwon/redact';
import { readHint } from '../envelope/footer';
import { readAnswer } from '../envelope/read-envelope';
import { findCause } from '../failure/cause';
import { toArgv } from '../failure/command';
import { excerpt } from '../failure/excerpt';
import { plainText } from '../failure/text';
import { pathWithin, projectRoot, realFolder } from '../folders';
import { reproHash } from '../report/bundle';
import { aimAtFixtures, redactFolders, redactFoldersInFile, PROJECT } from './placeholders';
import { SCENARIO_VERSION, scenarioSchema, type Fixture, type Scenario, type Step } from './schema';

/** Files as `[path, content]`, or as `readFixtures` gives them. Paths start at the project's root. */
export type FixtureList = readonly (readonly [path: string, content: string] | Fixture)[];

export interface ScenarioOptions extends Partial<
  Pick<Scenario, 'name' | 'cwd' | 'fixed_when' | 'timeout_ms'>
> {
  /** Any folder of the project. By default, the one in which the failure happened, or the current one. */
  project?: string;
}

/** All that may be known about a failure, none of it redacted yet. */
export interface Evidence {
  tool_name: string;
  command?: string | null;
  /** By default, read from `command`. */
  argv?: readonly string[];
  exit_code?: number | null;
  footer?: string | null;
  /** What it printed, if it is known to have run. */
  output?: string;
  /** The folder in which it ran. */
  folder?: string;
  /** What the reporter wrote. */
  text?: string;
  confirmed?: false;
}

/** Enough output to show the failure, in a file that people review. */
const LONGEST_OUTPUT = 2000;

export async function buildScenario(
  evidence: Evidence,
  files: FixtureList,
  options: ScenarioOptions,
): Promise<Scenario> {
  const root = projectRoot(options.project ?? evidence.folder ?? '.');
  const portable = async (text?: string | null) =>
    redactFolders(await redact(plainText(text ?? '')), root).trim();
  const subfolder =
    pathWithin(root, realFolder(evidence.folder?.replace(PROJECT, () => root) ?? root)) ?? '';
  const fixtures = await prepareFixtures(files, root);
  const cwd = options.cwd ?? (fixtures.length > 0 ? 'fixtures' : 'project');

  const command = (await portable(evidence.command)) || null;
  const words = await redactArgv(evidence.argv ?? (command === null ? [] : toArgv(command)));
  const argv = words.map((word) => redactFolders(word, root));
  const exit_code = evidence.exit_code ?? null;
  const output = await portable(evidence.output);
  const footer = await portable(evidence.footer);
  const answer = readAnswer(output);
  const expected = { command, exit_code, hint: readHint(footer) ?? answer.hints[0] ?? null };
  const cause = findCause(answer.message);

  const goal = options.fixed_when;
  const scenario = {
    version: SCENARIO_VERSION,
    name:
      options.name ??
      nameFor(command ?? evidence.tool_name, reproHash(command, exit_code, cause, expected.hint)),
    prompt: [describe(evidence.tool_name, expected), footer, await portable(evidence.text)]
      .filter(Boolean)
      .join('\n'),
    argv: cwd === 'fixtures' ? aimAtFixtures(argv, fixtures, root, subfolder) : argv,
    cwd,
    subfolder: subfolder || undefined,
    timeout_ms: options.timeout_ms,
    confirmed: evidence.confirmed,
    expected,
    cause,
    fixed_when: goal?.hint === undefined ? goal : { ...goal, hint: await portable(goal.hint) },
    fixtures,
    steps: evidence.output === undefined ? [] : recordedSteps(expected, output),
  };
  // By way of JSON, so that it equals the scenario that is read back from its file.
  const valid = validate(scenarioSchema, JSON.parse(JSON.stringify(scenario)), 'scenario');
  if (options.name !== undefined) await refuseSecret('name', valid.name);
  return valid;
}

/** For what has to stay as it is, such as the name of a file. */
async function refuseSecret(field: string, text: string, advice = 'Choose another name') {
  if ((await redact(text)) !== text)
    throw new ValidationError(field, `holds what looks like a secret. ${advice}`);
}

async function prepareFixtures(files: FixtureList, root: string): Promise<Fixture[]> {
  const given = Array.isArray(files)
    ? files.map((file: unknown) =>
        Array.isArray(file) ? { path: file[0] as unknown, content: file[1] as unknown } : file,
      )
    : files;
  const { fixtures } = validate(
    scenarioSchema,
    { version: SCENARIO_VERSION, name: '_', fixtures: given },
    'fixtures',
  );
  for (const fixture of fixtures) {
    await refuseSecret("a fixture's path", fixture.path);
    if (fixture.encoding === undefined) {
      fixture.content = redactFoldersInFile(await redact(fixture.content), root);
      continue;
    }
    // Dropping the zero bytes lets the redactor read UTF-16.
    const text = Buffer.from(fixture.content, 'base64').toString('latin1').replaceAll('\0', '');
    await refuseSecret(fixture.path, text, 'It can only be redacted in UTF-8 text');
  }
  return fixtures;
}

function nameFor(command: string, hash: string): string {
  const words =
    command
      .slice(0, 200)
      .replace(/\{[\w:]+\}|\[REDACTED\]/g, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const slug = [...words.slice(0, 4).join('-').toLowerCase()].slice(0, 30).join('');
  return `${slug || 'failure'}-${hash.slice(0, 6)}`;
}

function describe(tool_name: string, { command, exit_code }: Scenario['expected']): string {
  if (command === null)
    return `A problem was reported in ${tool_name}. Reproduce it and find its cause.`;
  const ending = exit_code ? `exits with ${exit_code}` : 'fails';
  return `The command below ${ending}. Reproduce that and find its cause.\n${command}`;
}

function recordedSteps({ command, exit_code, hint }: Scenario['expected'], output: string): Step[] {
  if (command === null || exit_code === null) return [];
  const stdout = excerpt(output, LONGEST_OUTPUT);
  // A scratch record keeps its footer apart from its message.
  const stderr = hint === null || readAnswer(stdout).hints.includes(hint) ? '' : `→ Run: ${hint}`;
  return [{ command, stdout, stderr, exit_code, executed: true }];
}
