import { validate } from '@hardwon/core-types';
import { redactArgv, redactJson } from '@hardwon/redact';
import { readHint } from '../envelope/footer';
import { readAnswer } from '../envelope/read-envelope';
import { findCause } from '../failure/cause';
import { toArgv } from '../failure/command';
import { excerpt } from '../failure/excerpt';
import { plainText } from '../failure/text';
import { pathWithin, projectRoot, realFolder } from '../folders';
import { reproHash } from '../report/bundle';
import { checkFixtures, refuseSecret, type FixtureList } from './check-fixtures';
import { aimAtFixtures, redactFolders, redactFoldersInFile, PROJECT } from './placeholders';
import { SCENARIO_VERSION, scenarioSchema, type Scenario, type Step } from './schema';

export interface ScenarioOptions extends Partial<
  Pick<Scenario, 'name' | 'cwd' | 'fixed_when' | 'timeout_ms'>
> {
  /** Any folder of the project. By default, the one in which the failure happened, or the current one. */
  project?: string;
  /** Takes fixtures in which a secret could not be found if there was one, such as a zip file. */
  allow_opaque?: boolean;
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
  const subfolder =
    pathWithin(root, realFolder(evidence.folder?.replace(PROJECT, () => root) ?? root)) ?? '';
  const given = await checkFixtures(files, options.allow_opaque);
  const goal = options.fixed_when;
  const raw = {
    command: plainText(evidence.command ?? ''),
    output: plainText(evidence.output ?? ''),
    footer: plainText(evidence.footer ?? ''),
    text: plainText(evidence.text ?? ''),
    hint: plainText(goal?.hint ?? ''),
    argv: [...(evidence.argv ?? [])],
    files: given.map(({ content, encoding }) => ({ content: encoding ? '' : content })),
  };
  // As one value, so that a secret in a fixture also goes where the program printed it.
  const said = (await redactJson(raw)) as typeof raw;
  const portable = (text: string) => redactFolders(text, root).trim();
  const fixtures = given.map((fixture, index) =>
    fixture.encoding
      ? fixture
      : { ...fixture, content: redactFoldersInFile(said.files[index]?.content ?? '', root) },
  );
  const cwd = options.cwd ?? (fixtures.length > 0 ? 'fixtures' : 'project');

  const command = portable(said.command) || null;
  const words = evidence.argv
    ? said.argv
    : await redactArgv(command === null ? [] : toArgv(command));
  const argv = words.map((word) => redactFolders(word, root));
  const exit_code = evidence.exit_code ?? null;
  const [output, footer] = [portable(said.output), portable(said.footer)];
  const answer = readAnswer(output);
  const expected = { command, exit_code, hint: readHint(footer) ?? answer.hints[0] ?? null };
  const cause = findCause(answer.message);

  const scenario = {
    version: SCENARIO_VERSION,
    name:
      options.name ??
      nameFor(command ?? evidence.tool_name, reproHash(command, exit_code, cause, expected.hint)),
    prompt: [describe(evidence.tool_name, expected), footer, portable(said.text)]
      .filter(Boolean)
      .join('\n'),
    argv: cwd === 'fixtures' ? aimAtFixtures(argv, fixtures, root, subfolder) : argv,
    cwd,
    subfolder: subfolder || undefined,
    timeout_ms: options.timeout_ms,
    confirmed: evidence.confirmed,
    seen_red: false,
    expected,
    cause,
    fixed_when: goal?.hint === undefined ? goal : { ...goal, hint: portable(said.hint) },
    fixtures,
    steps: evidence.output === undefined ? [] : recordedSteps(expected, output),
  };
  // By way of JSON, so that it equals the scenario that is read back from its file.
  const valid = validate(scenarioSchema, JSON.parse(JSON.stringify(scenario)), 'scenario');
  if (options.name !== undefined) await refuseSecret('name', valid.name);
  return valid;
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
