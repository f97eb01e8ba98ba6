/** A scenario is committed, so it names no folder of the machine on which it was made. */
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, posix, resolve } from 'node:path';
import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from '@hardwon/core-types';
import { hideFolder } from '@hardwon/redact';
import { isShellScript, quoteInScript } from '../failure/command';
import { homeFolder, pathWithin } from '../folders';
import { segmentsOf, type Fixture } from './schema';

export const PROJECT = '{project}';
const ARGV_PLACEHOLDER = /\{(?:project|hardwon:home|env:(\w+))\}/g;

export function redactFolders(text: string, root: string): string {
  const portable = hideFolder(text.replaceAll(PROJECT_PLACEHOLDER, PROJECT), root, PROJECT);
  return hideFolder(portable, homeFolder(), HOME_PLACEHOLDER);
}

/** A file may well hold `{project}` of its own, so fixtures use the long placeholder. */
export function redactFoldersInFile(content: string, root: string): string {
  return hideFolder(hideFolder(content, root, PROJECT_PLACEHOLDER), homeFolder(), HOME_PLACEHOLDER);
}

export function restoreInFile(content: string, root: string): string {
  return content
    .replaceAll(PROJECT_PLACEHOLDER, () => root)
    .replaceAll(HOME_PLACEHOLDER, homeFolder);
}

export function variablesOf(argv: readonly string[]): string[] {
  return argv.flatMap((word) =>
    [...word.matchAll(ARGV_PLACEHOLDER)].flatMap((match) => match[1] ?? []),
  );
}

export function restoreInArgv(argv: readonly string[], root: string): string[] {
  const folders: Record<string, string> = { [PROJECT]: root, [HOME_PLACEHOLDER]: homeFolder() };
  return argv.map((word, index) =>
    word.replace(ARGV_PLACEHOLDER, (placeholder, variable: string | undefined, offset: number) => {
      const value = folders[placeholder] ?? process.env[variable ?? ''] ?? '';
      return isShellScript(argv, index) ? quoteInScript(word.slice(0, offset), value) : value;
    }),
  );
}

/**
 * Makes an argv work among its fixtures. A path to a fixture leads to the copy; a path to any other
 * file of the project, such as the program itself, leads to today's version of it.
 */
export function aimAtFixtures(
  argv: readonly string[],
  fixtures: Fixture[],
  root: string,
  subfolder: string,
): string[] {
  const copied = fixtures.map(({ path }) => `${segmentsOf(path).join('/')}/`);

  function aim(path: string): string {
    // A bare word is more likely a subcommand than a file of the same name.
    if (!/[./]/.test(path) || path.length > 1000 || path.includes('\0')) return path;
    const target = resolve(
      root,
      subfolder,
      path.replace(PROJECT, () => root),
    );
    const inner = pathWithin(root, target);
    if (!inner || inner === subfolder) return path;
    if (copied.some((fixture) => fixture.startsWith(`${inner}/`))) {
      return isAbsolute(path) || path.startsWith(PROJECT)
        ? `./${posix.relative(`/${subfolder}`, `/${inner}`)}`
        : path;
    }
    const isCode = existsSync(target) && (path.includes('/') || statSync(target).isFile());
    return isCode ? `${PROJECT}/${inner}` : path;
  }

  return argv.map((word, index) => {
    if (isShellScript(argv, index)) return word.replace(/[^\s"'=<>|;&()]+/g, aim);
    const flag = /^--?[\w-]+=/.exec(word)?.[0] ?? '';
    return flag + aim(word.slice(flag.length));
  });
}
