import { existsSync } from 'node:fs';
import { machine } from 'node:os';
import { basename, join } from 'node:path';
import { runProgram } from '../run-program';
import type { ContextBundle } from './bundle';

const AGENT_FILES = ['AGENTS.md', 'llms.txt', '.hardwon'];
/** Rust's names, so that our reports and the crate's can be searched alike. */
const OS_NAMES: Record<string, string> = { darwin: 'macos', win32: 'windows' };
const GIT_TIMEOUT_MS = 5000;

type Environment = Pick<
  ContextBundle,
  'os_arch' | 'shell' | 'git_remote' | 'git_branch' | 'git_dirty' | 'repo_state'
>;

/** What can be learned about the machine and the project. What can't is left out. */
export async function gatherEnvironment(root: string, agent_files: string[]): Promise<Environment> {
  // Inside a git hook, these name the repository that is being committed to.
  const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  const git = async (...args: string[]) => {
    const argv = ['git', '--no-optional-locks', ...args];
    const { exit_code, stdout } = await runProgram(argv, {
      cwd: root,
      env,
      timeout_ms: GIT_TIMEOUT_MS,
    });
    return exit_code === 0 ? stdout.trim() : undefined;
  };
  const [remote, branch, changes] = await Promise.all([
    git('config', '--get', 'remote.origin.url'),
    git('branch', '--show-current'),
    git('status', '--porcelain'),
  ]);
  return {
    os_arch: `${OS_NAMES[process.platform] ?? process.platform}/${machine()}`,
    shell: basename(process.env.SHELL ?? '') || undefined,
    // Whatever stands before the host may be a credential, even with no password.
    git_remote:
      remote?.replace(/^(https?:\/\/)[^/]*@/i, '$1').replace(/^(ssh:\/\/)?(?!git@)[^/@]*@/, '$1') ||
      undefined,
    git_branch: branch || undefined,
    git_dirty: changes === undefined ? undefined : changes !== '',
    repo_state: [...new Set([...AGENT_FILES, ...agent_files])].filter((name) =>
      existsSync(join(root, name)),
    ),
  };
}
