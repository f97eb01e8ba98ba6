/** The ways to a scenario. Each redacts it, and refuses a fixture path that could leave its folder. */
import {
  HOME_PLACEHOLDER,
  PROJECT_PLACEHOLDER,
  ValidationError,
  validate,
  type Action,
} from '@hardwon/core-types';
import { findLastError } from '../capture/scratch';
import { formatCommand } from '../failure/command';
import { failureSchema, redactFailure, type Failure } from '../failure/failure';
import { pathWithin, projectRoot, realFolder } from '../folders';
import { failureBundleSchema, type ContextBundle } from '../report/bundle';
import { parseReport } from '../report/parse-report';
import { buildScenario, type Evidence, type ScenarioOptions } from './build';
import type { FixtureList } from './check-fixtures';
import { PROJECT } from './placeholders';
import type { Scenario } from './schema';

type Bundle = Pick<ContextBundle, 'tool_name' | 'tool_version'> & Partial<ContextBundle>;

export async function fromFeedbackContext(
  bundle: Bundle,
  fixtures: FixtureList = [],
  options: ScenarioOptions = {},
): Promise<Scenario> {
  return buildScenario(evidenceOf(bundle), fixtures, options);
}

/** Anyone can write an issue, so its scenario doesn't run until it has been confirmed. */
export async function fromIssue(
  body: string,
  fixtures: FixtureList = [],
  options: ScenarioOptions = {},
): Promise<Scenario> {
  const { bundle, message = '', text } = parseReport(body);
  return buildScenario(
    { ...evidenceOf(bundle), output: message, text, confirmed: false },
    fixtures,
    options,
  );
}

function evidenceOf(bundle: Bundle): Evidence {
  const { tool_name, command, exit_code, suggestion_footer } = validate(
    failureBundleSchema,
    bundle,
    'bundle',
  );
  // A report spells the home folder as a tilde.
  const portable = command?.replace(/(?<=^|[\s'"=])~(?=\/)/g, HOME_PLACEHOLDER);
  return { tool_name, command: portable, exit_code, footer: suggestion_footer };
}

export async function fromFailure(
  failure: Failure,
  fixtures: FixtureList = [],
  options: ScenarioOptions = {},
): Promise<Scenario> {
  const {
    argv,
    exit,
    message = '',
    footer,
    cwd,
    launcher,
  } = await redactFailure(validate(failureSchema, failure, 'failure'));
  const [tool_name = '', ...args] = argv;
  // A tool that is being developed in this project need not be on the PATH.
  const [runtime, script] = launcher ?? [];
  const own = script && pathWithin(projectRoot(options.project ?? cwd ?? '.'), realFolder(script));
  const program = runtime && own ? [runtime, `${PROJECT}/${own}`] : [tool_name];
  const evidence = {
    tool_name,
    command: formatCommand(argv),
    argv: [...program, ...args],
    exit_code: exit,
  };
  return buildScenario({ ...evidence, footer, output: message, folder: cwd }, fixtures, options);
}

/** From a shell command as hardwon stores it. One that needs a shell is run by `bash -c`. A tool call is refused. */
export async function fromAction(
  action: Pick<Action, 'command' | 'exit_code' | 'output' | 'cwd'>,
  fixtures: FixtureList = [],
  options: ScenarioOptions = {},
): Promise<Scenario> {
  const { command, exit_code, output } = action;
  if (!command?.trim())
    throw new ValidationError(
      'command',
      'is required: a scenario runs a shell command, and cannot repeat a tool call',
    );
  const folder = action.cwd?.replace(PROJECT_PLACEHOLDER, PROJECT);
  const evidence = { tool_name: 'a command', command, exit_code, output, folder };
  return buildScenario(evidence, fixtures, { ...options, project: options.project ?? '.' });
}

type LastErrorScenario =
  { ok: true; scenario: Scenario } | { ok: false; error: 'no_scratch_record' };

export async function fromLastError(
  tool_name: string,
  fixtures: FixtureList = [],
  options: ScenarioOptions = {},
): Promise<LastErrorScenario> {
  const failure = await findLastError(tool_name, { project: options.project });
  if (failure === undefined) return { ok: false, error: 'no_scratch_record' };
  return { ok: true, scenario: await fromFailure(failure, fixtures, options) };
}
