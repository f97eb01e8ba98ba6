import type { LessonEntry } from '../model/inputs';
import { parseCommand } from '../shell';
import { normalize, syntaxOf } from '../shell/normalize';
import { is } from '../toolchains';
import { splitTrigger } from './compile';

/** The field, and what is wrong with it. */
type Fault = [path: (string | number)[], message: string];

/** The first thing that keeps a rule from ever holding, with the mend. */
export function findFault(lesson: LessonEntry): Fault | undefined {
  const { triggers = [], requires = [], unless = [], adds, pattern } = lesson;
  if (pattern === undefined) return [['pattern'], 'is required: it is what the agent is told'];
  if (triggers.length === 0)
    return [
      ['triggers'],
      'must name what the rule stops, as in "command:git push" or "edit:dist/**"',
    ];

  for (const [field, list] of Object.entries({ triggers, requires })) {
    for (const [index, trigger] of list.entries()) {
      const mend = mendOf(trigger);
      if (mend) return [[field, index], mend];
    }
  }
  const edits = triggers.filter((trigger) => trigger.startsWith('edit:')).length;
  if (unless.length > 0 && edits === triggers.length)
    return [
      ['unless'],
      'spares commands and tools. To spare files, write "edit:src/**/!(*.test).ts"',
    ];
  if (adds === undefined) return undefined;
  if (edits < triggers.length)
    return [
      ['adds'],
      'looks at what an edit adds, so each trigger must be an edit, as in "edit:src/**"',
    ];
  try {
    RegExp(adds);
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1);
    return [
      ['adds'],
      `is no regular expression (${cause}). Put a backslash before each ( [ or * that is plain text`,
    ];
  }
  return undefined;
}

/** For a trigger that no call can set off, a sentence that says what to write instead. */
export function mendOf(trigger: string): string | undefined {
  const mend = mendText(...splitTrigger(trigger));
  return mend && `"${trigger}" can never match: ${mend}`;
}

function mendText(sort: string, text: string): string | undefined {
  if (sort === 'command') return mendCommand(text);
  if (sort === 'edit') return mendGlob(text);
  if (sort === 'path' && /[*?]/.test(text)) return `path: takes one path. Write "edit:${text}"`;
  if (sort === 'file' && !/^(?:\*?\.)?\w{1,10}$/.test(text))
    return `file: takes an extension, such as .ts. Write "edit:${text}"`;
  const [, line] = (sort === 'tool' && /^\w+\((.+?)(?::| )?\*?\)$/.exec(text)) || [];
  return line && `write "command:${line}", or for a file "edit:${line}"`;
}

function mendCommand(text: string): string | undefined {
  const plain = text
    .replace(/\\s[+*]?/g, ' ')
    .replace(/^[\^/](?=\w+ )|\\b|[.:]?\*|\.\+|[$/]$/g, '');
  const as_typed = `write the command as it is typed; it matches with any other arguments: "command:${plain.replace(/\s+/g, ' ').trim()}"`;
  const commands = parseCommand(text);
  const [command] = commands;
  if (commands.length > 1) {
    const each = commands.map((one) => `"command:${one.text}"`).join(', ');
    return `a trigger is one command. Keep one, or list them apart: ${each}`;
  }
  const written = command?.writes[0] ?? /^>>?\s*(\S+)/.exec(text)?.[1];
  if (written) return `for what is written to a file, write "edit:${written}"`;
  if (!command || command.executable.startsWith('-'))
    return 'it must start with a program, as in "command:git push --force"';
  if (/\s/.test(command.executable)) return `leave the quotes out: "command:${command.executable}"`;

  const { name, flags, operands } = normalize(command.executable, command.args);
  // A script's name may have a wildcard, and so may a path.
  const fixed = [...name.slice(0, name[1] === 'run' ? 2 : undefined), ...flags];
  const takes_files =
    syntaxOf(name)?.writes ?? (is('inspect', name[0] ?? '') || name.at(-1) === 'add');
  const stands_for_any = (word: string) => /^\.?\*$|^\.\+$/.test(word) && !takes_files;
  const is_pattern =
    /^\^|\\[sb]|\w\$$|(?:^| )-\S*\*/.test(text) || fixed.some((word) => /[*^]/.test(word));
  return is_pattern || operands.some(stands_for_any) ? as_typed : undefined;
}

function mendGlob(glob: string): string | undefined {
  if (/^\^|\$$|\\\./.test(glob))
    return 'write a glob, such as "edit:src/**/*.ts", not a regular expression';
  if (/\\\w|\\\*/.test(glob)) return `write "edit:${glob.replaceAll('\\', '/')}"`;
  if (/^![^(]/.test(glob))
    return 'name the files that the rule covers, as in "edit:src/**/!(*.test).ts"';
  if (/, /.test(glob)) return 'give each glob a trigger of its own';
  if (/^["'].*["']$/.test(glob)) return `leave the quotes out: "edit:${glob.slice(1, -1)}"`;
  if (!/^\/(?!\/)|(?:^|\/)\.\.(?:\/|$)|^[./]+$/.test(glob)) return undefined;
  return 'a glob starts at the project\'s root, as "edit:src/**" does. Outside it, start with ~/ for your home folder or // for the disk';
}
