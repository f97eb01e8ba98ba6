import { basename, join, relative } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { listScenarios } from '@hardwon/feedback-genesis';
import type { Session } from '../../session';

export const NO_SCENARIOS = {
  command: 'hardwon scenario new --from-last-error',
  description: 'This project has no scenarios',
};

/** As the user would type it from where they are. */
export function scenarioFolder({ project, cwd }: Session): string {
  return relative(cwd, join(project.state_dir, 'scenarios')) || '.';
}

/** The files of the named scenarios or, with no name, of all. A file's path serves as its name. */
export async function chooseScenarios(session: Session, names: string[]): Promise<string[]> {
  const paths = await listScenarios(scenarioFolder(session));
  const nameOf = (path: string) => basename(path, '.json').normalize();
  if (names.length === 0) return paths;
  return names.map((name) => {
    const found = /[/\\]/.test(name) ? name : paths.find((path) => nameOf(path) === nameOf(name));
    if (found !== undefined) return found;
    const choices =
      paths.length > 0 ? `Choose from: ${paths.map(nameOf).join(', ')}.` : 'There are none yet.';
    throw new HardwonError('not_found', `No scenario is called "${name}". ${choices}`);
  });
}
