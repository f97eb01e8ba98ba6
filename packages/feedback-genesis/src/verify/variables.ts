/**
 * Which variables a failure may have needed. Running the command without each would tell for sure,
 * but could aim it at whatever database or account it uses by default.
 */
import { runProgram } from '../run-program';
import { variablesOf } from '../scenario/placeholders';
import type { Scenario } from '../scenario/schema';

/** These describe the machine, the terminal or the program that runs us, and differ everywhere. */
const AMBIENT =
  /^(?:_|CI|(?:OLD)?PWD|HOME|USER\w*|LOGNAME|HOST(?:NAME)?|SHELL|SHLVL|MAIL|EDITOR|VISUAL|PAGER|LESS|BROWSER|DISPLAY|LANG(?:UAGE)?|TE?MP(?:DIR)?|TERM\w*|COLUMNS|LINES|NODE|INIT_CWD|VIRTUAL_ENV|OS|\w*(?:PATH|COLOR\w*|_HOME|_PROXY|APPDATA)|(?:XDG|LC|SSH|GIT|GITHUB|RUNNER|NPM|NVM|NX|JEST|CONDA|HARDWON)_\w+)$/i;
/** A runtime reads these, though no code names them. */
const READ_BY_RUNTIMES = ['TZ', 'NODE_ENV'];
/** Test runners and containers set these. */
const USUAL = /^(?:NODE_ENV=test|TZ=(?:Etc\/)?UTC)$/;
/** Prose, libraries, other scenarios and files of variables name them without reading them. */
const NOT_CODE = ['*.md', '*node_modules/*', '.hardwon', '*.env', '*.env.*'];
const SEARCH_MS = 10_000;

export const isSet = (name: string) => process.env[name] !== undefined;

export const isSetBy = (argv: string[], name: string) =>
  argv.some((word) => word.split(/[\s;&|(]/).some((part) => part.startsWith(`${name}=`)));

/** The variables that are set, and that the scenario, its output or the project's code names. */
export async function variablesInPlay({ argv, fixtures }: Scenario, output: string, root: string) {
  const own = variablesOf(argv);
  const names = Object.keys(process.env)
    .filter((name) => !AMBIENT.test(name) && !USUAL.test(`${name}=${process.env[name]}`))
    .filter((name) => !own.includes(name) && !isSetBy(argv, name));
  const search = ['grep', '--no-index', '--exclude-standard', '--no-color', '-IFwoh', '-f', '-'];
  const { stdout } = await runProgram(
    ['git', ...search, '--', ...NOT_CODE.map((glob) => `:!${glob}`)],
    { cwd: root, input: names.join('\n'), timeout_ms: SEARCH_MS },
  );
  const texts = [...READ_BY_RUNTIMES, ...argv, ...fixtures.map(({ content }) => content)];
  const named = new Set([...texts, output, stdout].join(' ').match(/\w+/g));
  return names.filter((name) => named.has(name)).sort();
}
