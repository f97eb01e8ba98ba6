import { words, type SimpleCommand } from '../shell';

/**
 * A `viewer` prints text that it didn't write, in which an error is only a quotation. A `builtin`
 * prints nothing of note. A `worker` speaks for itself.
 */
export type Role = 'viewer' | 'builtin' | 'worker';

const VIEWERS = words(
  'cat bat tac nl head tail less more tee sed awk cut sort uniq tr wc column strings zcat jq yq ' +
    'grep egrep fgrep rg ag ack diff ls find tree man history journalctl dmesg curl hardwon',
);
const VIEWING_SUBCOMMANDS: Record<string, Set<string>> = {
  git: words('log show diff grep blame cat-file reflog'),
  gh: words('view diff list api'),
  docker: words('logs'),
  kubectl: words('logs describe'),
};
const BUILTINS = words('cd pushd popd export set unset source . echo printf true : sleep pwd');

/** These exit 1 to answer "no". */
const QUESTIONS = words(
  'grep egrep fgrep rg ag ack diff cmp test [ which type command pgrep pkill lsof',
);
const GIT_QUESTIONS = words('grep config check-ignore merge-base');

export function roleOf({ program, operands }: SimpleCommand): Role {
  if (BUILTINS.has(program)) return 'builtin';
  const subcommands = Object.hasOwn(VIEWING_SUBCOMMANDS, program)
    ? VIEWING_SUBCOMMANDS[program]
    : undefined;
  const views = VIEWERS.has(program) || operands.slice(0, 2).some((word) => subcommands?.has(word));
  return views ? 'viewer' : 'worker';
}

export function asksQuestion({ program, operands }: SimpleCommand): boolean {
  return (
    QUESTIONS.has(program) ||
    (program === 'git' && operands.slice(0, 2).some((word) => GIT_QUESTIONS.has(word)))
  );
}
