import { posix } from 'node:path';

/** A program whose job is to run another one. */
interface Wrapper {
  /** The words that start it. A version in the program's name, as in `python3.12`, is ignored. */
  words: string[];
  /** Its options that take the next word as their value. */
  valued?: string[];
  /** How many words of its own come before the program, such as `timeout`'s duration. */
  operands?: number;
  /** Options with which it runs nothing. */
  inert?: string[];
}

const UV_OPTIONS = ['--with', '--from', '--python', '-p', '--project', '--extra', '--group'];
const NPX_OPTIONS = ['-p', '--package', '-w', '--workspace', '--filter'];

const WRAPPERS: Wrapper[] = [
  { words: ['env'], valued: ['-u', '--unset', '-C', '--chdir'] },
  { words: ['sudo'], valued: ['-u', '--user', '-g', '--group', '-D', '-p'] },
  { words: ['doas'], valued: ['-u'] },
  { words: ['timeout'], valued: ['-s', '--signal', '-k', '--kill-after'], operands: 1 },
  { words: ['nice'], valued: ['-n'] },
  { words: ['time'], valued: ['-f', '-o'] },
  { words: ['stdbuf'], valued: ['-i', '-o', '-e'] },
  { words: ['nohup'] },
  { words: ['setsid'] },
  { words: ['exec'], valued: ['-a'] },
  { words: ['command'], inert: ['-v', '-V'] },
  { words: ['xargs'], valued: ['-I', '-n', '-P', '-d', '-L', '-s', '-a', '-E'] },
  { words: ['xvfb-run'], valued: ['-s', '-n'] },
  { words: ['cross-env'] },
  { words: ['npx'], valued: NPX_OPTIONS },
  { words: ['bunx'], valued: NPX_OPTIONS },
  { words: ['npm', 'exec'], valued: NPX_OPTIONS },
  { words: ['pnpm', 'exec'], valued: NPX_OPTIONS },
  { words: ['pnpm', 'dlx'], valued: NPX_OPTIONS },
  { words: ['yarn', 'exec'] },
  { words: ['yarn', 'dlx'], valued: NPX_OPTIONS },
  { words: ['python', '-m'] },
  { words: ['py', '-m'] },
  { words: ['uv', 'run'], valued: UV_OPTIONS },
  { words: ['uvx'], valued: UV_OPTIONS },
  { words: ['poetry', 'run'] },
  { words: ['pipenv', 'run'] },
  { words: ['pdm', 'run'] },
  { words: ['pipx', 'run'], valued: ['--spec'] },
  { words: ['conda', 'run'], valued: ['-n', '--name', '-p', '--prefix'] },
  { words: ['bundle', 'exec'] },
  { words: ['hardwon', 'run'], valued: ['--plan', '--store'] },
];

/** Python's own switches, which may stand between it and `-m`. */
const INTERPRETER_SWITCH = /^-[BbdEIOqSsu]+$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** A command's words, with the wrappers at their front taken off. */
export interface Unwrapped {
  words: string[];
  wrappers: string[];
  env: Record<string, string>;
}

/** A wrapper that is given nothing to run, as in a bare `env`, stays as the program. */
export function unwrap(words: string[]): Unwrapped {
  const wrappers: string[] = [];
  const env: Record<string, string> = {};
  let start = 0;
  for (let step = skipWrapper(words, 0); step; step = skipWrapper(words, start)) {
    wrappers.push(step.name);
    Object.assign(env, step.env);
    start = step.next;
  }
  return { words: words.slice(start), wrappers, env };
}

/** `python` for `/usr/bin/python3.12`: the name under which tables list a program. */
export function familyOf(executable: string): string {
  const name = posix.basename(executable).replace(/\.exe$/, '');
  return /^(python|pip|perl|ruby|php|gcc|g\+\+|clang|clang\+\+)-?[\d.]+$/.exec(name)?.[1] ?? name;
}

/** Splits `NAME=value`. */
export function assignmentOf(word: string): [name: string, value: string] | undefined {
  const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
  return name === undefined ? undefined : [name, value];
}

function skipWrapper(words: string[], start: number) {
  const executable = words[start] ?? '';
  const family = familyOf(executable);
  let next = start + 1;
  if (family === 'python') while (INTERPRETER_SWITCH.test(words[next] ?? '')) next++;
  const wrapper = WRAPPERS.find(
    ({ words: [first, second] }) => first === family && (!second || second === words[next]),
  );
  if (!wrapper) return undefined;

  const env: Record<string, string> = {};
  let operands = wrapper.operands ?? 0;
  for (next += wrapper.words.length - 1; next < words.length; next++) {
    const word = words[next] ?? '';
    const assignment = assignmentOf(word);
    if (wrapper.inert?.includes(word)) return undefined;
    if (assignment) env[assignment[0]] = assignment[1];
    else if (wrapper.valued?.includes(word)) next++;
    else if (!word.startsWith('-') && operands-- === 0) {
      return { name: [posix.basename(executable), ...wrapper.words.slice(1)].join(' '), env, next };
    }
  }
  return undefined;
}
