import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ignore, { type Ignore } from 'ignore';

/**
 * The files that git would see under `root`, as sorted relative paths with forward slashes.
 * In a repository git is asked, since only it knows the user's own excludes and what was added
 * by force. Elsewhere, `.gitignore` files are read here.
 */
export async function listFiles(root: string): Promise<string[]> {
  return [...new Set((await askGit(root)) ?? walk(root, '', []))].sort();
}

async function askGit(root: string): Promise<string[] | undefined> {
  if (!existsSync(join(root, '.git'))) return undefined;
  const result = await promisify(execFile)(
    'git',
    // A repository's settings can name a file monitor, which is a program that git would run.
    ['--git-dir=.git', '-c', 'core.fsmonitor=false', 'ls-files', '-z', '-co', '--exclude-standard'],
    { cwd: root, encoding: 'utf8', maxBuffer: Infinity },
  ).catch(() => undefined);
  // A nested repository is listed with a slash at its end.
  return result?.stdout.split(/\/?\0/).filter(Boolean);
}

/** A second checkout of a repository, which would repeat every file. Agents keep theirs in the tree. */
export function isLinkedWorktree(folder: string): boolean {
  const link = attempt(() => readFileSync(join(folder, '.git'), 'utf8'));
  return /[/\\]worktrees[/\\][^/\\]+$/.test(link ?? '');
}

interface Rules {
  folder: string;
  patterns: Ignore;
}

function* walk(root: string, folder: string, outer: Rules[]): Generator<string> {
  const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
  const is_virtual_environment = entries.some(({ name }) => name === 'pyvenv.cfg');
  if (is_virtual_environment && folder !== '') return;

  const rules = [...readRules(root, folder), ...outer];
  for (const entry of entries) {
    if (entry.name === '.git' || entry.name === 'node_modules') continue;
    const path = `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`;
    if (isIgnored(path, rules)) continue;
    if (entry.isDirectory()) yield* walk(root, path, rules);
    else yield path;
  }
}

function readRules(root: string, folder: string): Rules[] {
  const path = join(root, folder, '.gitignore');
  const bytes = attempt(() =>
    lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined,
  );
  if (bytes === undefined) return [];
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  return [{ folder, patterns: patterns.add(new TextDecoder().decode(bytes)) }];
}

/** The innermost file that has a word on the path decides. */
function isIgnored(path: string, rules: Rules[]): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** What can't be read is passed over, as git does. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
