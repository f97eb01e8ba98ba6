import { fields, label, text } from '../json/loose';

/** The names that agents give their shell tool. An editor tool has a `command` argument too. */
const SHELL_TOOL =
  /(?:^|[._-])(?:bash|sh|shell|terminal|powershell|cmd|exec|execute|run|command)(?:_(?:command|cmd|tool))?$/i;

const COMMAND_FIELDS = ['command', 'cmd', 'keystrokes'];

/** The command line of a call, if it is to a shell tool and isn't input to a running program. */
export function shellCommand(tool: string, input: unknown): string | undefined {
  const args = fields(input);
  if (!SHELL_TOOL.test(tool) || label(args.is_input) === 'true') return undefined;
  const command = COMMAND_FIELDS.map((name) => args[name]).find((value) => value !== undefined);
  return text(Array.isArray(command) ? joinArgv(command.map(label)) : command)?.trim();
}

function joinArgv(argv: string[]): string {
  const [program = '', flag = '', script] = argv;
  if (argv.length === 3 && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag))
    return script ?? '';
  return argv
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}
