import type { SimpleCommand } from '../shell';
import { familyOf, IMPORTS } from '../toolchains';
import type { Head } from './head';

/** The modules that a command loads by name, each after its runtime: `python pytest`. */
export function modulesOf(command: SimpleCommand, { programs, script }: Head): string[] {
  const launcher = command.wrappers.find((wrapper) => wrapper.endsWith(' -m'));
  const typed = programs.at(-1) ?? '';
  const family = familyOf(typed);
  const pattern = IMPORTS.get(family);
  if (!pattern) return [];

  const code = script === '-' ? [...command.operands, command.stdin ?? ''].join('\n') : '';
  const names = launcher
    ? [command.executable]
    : Array.from(code.matchAll(pattern), ([, name = '']) => name);
  // `python` and `python3` are one environment in practice; one given by its path or by `uv run` is its own.
  const runtime = [
    ...command.wrappers.filter((wrapper) => wrapper.endsWith(' run')),
    typed.includes('/') ? typed : family,
  ];
  const packages = names
    .flatMap((list) => list.split(/, ?/))
    .flatMap((name) => [name, name.split('.')[0]]);
  return [...new Set(packages)].map((name) => [...runtime, name].join(' '));
}
