import { basename } from 'pathe';
import { familyOf, words as namesIn, WRAPPERS } from '../toolchains';

/** Python's own switches, which may stand between it and `-m`. */
const INTERPRETER_SWITCH = /^-[BbdEIOqSsu]+$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** Takes the wrappers off a command's words. One given nothing to run, as a bare `env`, stays. */
export function unwrap(words: string[]) {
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
  const own = WRAPPERS.has(family) ? [] : [words[next] ?? ''];
  const wrapper = WRAPPERS.get([family, ...own].join(' '));
  if (!wrapper) return undefined;

  const env: Record<string, string> = {};
  let operands = wrapper.operands ?? 0;
  for (next += own.length; next < words.length; next++) {
    const word = words[next] ?? '';
    const assignment = assignmentOf(word);
    if (namesIn(wrapper.inert).has(word)) return undefined;
    if (assignment) env[assignment[0]] = assignment[1];
    else if (namesIn(wrapper.valued).has(word)) next++;
    else if (!word.startsWith('-') && operands-- === 0) {
      return { name: [basename(executable), ...own].join(' '), env, next };
    }
  }
  return undefined;
}
