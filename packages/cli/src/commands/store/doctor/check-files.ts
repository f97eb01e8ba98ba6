import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { checkCodeIndexCache } from '@hardwon/code-index';
import { NewerFormatError } from '@hardwon/core-types';
import { formatCommand, listScenarios, readScenario, type Hint } from '@hardwon/feedback-genesis';
import { count } from '../../../output/layout';
import { STATE_FOLDER } from '../../../project/locate';
import { isTrusted } from '../../../project/trust';
import { scenarioFolder } from '../../feedback/scenario-files';
import type { Check, Problem } from './check';

export const UPGRADE: Hint = {
  command: 'npm install --global hardwon@latest',
  description: 'Upgrade hardwon',
};

/** A password after the user's name, or as a parameter. */
const HAS_PASSWORD = /:\/\/[^/@]*:[^@]+@|[?&]password=/;

export const edit = (path: string, description: string): Hint => ({
  command: `\${EDITOR:-vi} ${formatCommand([path])}`,
  description,
});

export function faultIn(path: string, error: unknown): Problem {
  const fix = error instanceof NewerFormatError ? UPGRADE : edit(path, 'Correct the file');
  return { message: (error as Error).message, fix };
}

export const checkSettings: Check = {
  name: 'settings',
  async run({ project, cwd }) {
    const path = relative(cwd, project.settings_file);
    const summary = existsSync(project.settings_file) ? path : 'the defaults';
    try {
      const problems: Problem[] = [];
      if (HAS_PASSWORD.test(project.settings.store ?? '')) {
        const message = `${path} holds the store's password, and is meant to be committed.`;
        problems.push({ message, fix: edit(path, 'Move the password to PGPASSWORD') });
      }
      const untrusted = project.findReaches().filter((reach) => !isTrusted(project, reach));
      // Most links are none of our business, and one that is stops the command that meets it.
      for (const { kind, from } of untrusted.filter(
        ({ from }) => from?.startsWith(STATE_FOLDER) ?? true,
      )) {
        const message = `${from ?? `"${kind}" in ${path}`} reaches outside the project, and isn't trusted on this machine.`;
        problems.push({ message, fix: { command: 'hardwon trust', description: 'Review it' } });
      }
      return { summary, problems };
    } catch (error) {
      return { summary, problems: [faultIn(path, error)] };
    }
  },
};

export const checkScenarios: Check = {
  name: 'scenarios',
  async run(session) {
    const paths = await listScenarios(scenarioFolder(session));
    const problems: Problem[] = [];
    for (const path of paths)
      await readScenario(path).catch((error) => problems.push(faultIn(path, error)));
    return { summary: paths.length > 0 ? count(paths.length, 'scenario') : 'none yet', problems };
  },
};

export const checkIndex: Check = {
  name: 'index',
  async run(session) {
    const { status, files } = checkCodeIndexCache(session.project.cache_dir);
    const summary = status === 'sound' ? count(files, 'file') : 'not built yet';
    const fix = {
      command: 'hardwon context index --budget 0',
      description: 'Any search builds it again',
    };
    return {
      summary,
      problems: status === 'damaged' ? [{ message: "The code index can't be read.", fix }] : [],
    };
  },
};
