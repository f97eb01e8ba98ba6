import { basename, join, relative } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { listScenarios, nameOfFile } from '@hardwon/feedback-genesis';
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
  if (names.length === 0) return paths;
  return names.flatMap((name) => {
    const wanted = nameOfFile(join(scenarioFolder(session), name)).normalize();
    const named = (nameOf: (path: string) => string) =>
      paths.filter((path) => nameOf(path).normalize() === wanted);
    const [found] = [named(nameOfFile), named((path) => basename(nameOfFile(path)))].filter(
      ({ length }) => length > 0,
    );
    if (found !== undefined || /[/\\]/.test(name)) return found ?? name;
    const choices =
      paths.length > 0
        ? `Choose from: ${paths.map(nameOfFile).join(', ')}.`
        : 'There are none yet.';
    throw new HardwonError('not_found', `No scenario is called "${name}". ${choices}`);
  });
}
