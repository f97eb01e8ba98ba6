import type { Rule, Trigger } from './rule';

const own = (subcommand: string, ...flags: string[]): Trigger => ({
  sort: 'command',
  text: `command:hardwon ${[subcommand, ...flags].join(' ')}`,
  name: ['hardwon', ...subcommand.split(' ')],
  flags,
  operands: [],
  wrappers: [],
  env: {},
  unless: ['--help'],
});

function file(native: string): Trigger {
  const base = native.replaceAll('\\', '/');
  return { sort: 'edit', text: `edit:${base}`, paths: `^${base.replace(/\W/g, '\\$&')}$`, base };
}

const ADOPTING = [own('patterns add', '--enforce'), own('patterns edit', '--enforce')];
const CHANGING = ['add', 'edit', 'approve', 'mute', 'unmute', 'delete'].map((word) =>
  own(`patterns ${word}`),
);

/** The rules that put an agent's own change of the rules to the user. The paths are full ones. */
export function guardRules(files: { path: string; has_rules: boolean }[]): Rule[] {
  const guarded = files.filter(({ has_rules }) => has_rules).map(({ path }) => file(path));
  const others = files.filter(({ has_rules }) => !has_rules).map(({ path }) => file(path));
  const commands = guarded.length > 0 ? [...CHANGING, own('forget', '--text')] : [];
  const rule = {
    pattern: 'Only the user adopts, changes or removes a rule',
    preventive_checks: [],
    enforce: 'ask' as const,
  };
  return [
    { ...rule, pattern: "Only the user trusts a project's settings", triggers: [own('trust')] },
    { ...rule, triggers: [...guarded, ...commands, ...ADOPTING] },
    { ...rule, triggers: others, adds: '\\benforce\\W*:' },
  ];
}
