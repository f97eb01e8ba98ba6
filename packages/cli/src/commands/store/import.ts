import { createReadStream, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { HardwonError, ValidationError } from '@hardwon/core-types';
import writeFileAtomic from 'write-file-atomic';
import { command, type CommandFactory } from '../../command';
import { count } from '../../output/layout';
import type { Project } from '../../project/project';
import type { Session } from '../../session';
import { tally } from './tally';

export const importCommand: CommandFactory = (session) =>
  command(
    'import',
    'Add what an export holds to the store; doing it twice adds nothing',
    'hardwon import backup.jsonl',
    'hardwon import backup.jsonl --store postgres://db.example/team',
  )
    .argument('[file]', 'a file that "hardwon export" wrote, or - for stdin', '-')
    .action(async (file) => {
      checkInput(session, file);
      const { project } = session;
      await session.catchUp();
      const anonymous = project.is_anonymous;

      const store = await session.store();
      const importing =
        file === '-'
          ? store.import(process.stdin, { name: 'Standard input' })
          : store.import(createReadStream(resolve(session.cwd, file)), { name: file });
      const counts = await importing.catch((error: unknown) => {
        // Opening the store saved the random id, which would keep a second try from adopting one.
        if (anonymous) rmSync(project.id_file);
        throw error;
      });

      const { projects, records, unchanged } = counts;
      // A backup that is restored into a new folder should apply there.
      const adopted = anonymous && projects.length === 1 ? projects[0] : undefined;
      if (adopted !== undefined) await writeFileAtomic(project.id_file, adopted);
      const foreign =
        adopted === undefined && projects.length > 0 && !projects.includes(project.id);
      const added =
        records > 0 ? `Imported ${tally(counts) || count(records, 'record')}.` : 'Nothing was new.';
      session.respond({
        data: counts,
        text:
          unchanged > 0 ? `${added} The store already had ${count(unchanged, 'record')}.` : added,
        warnings: foreign
          ? [{ rule_name: 'project', message: explainForeign(project, projects) }]
          : [],
      });
    });

/** Before the store is opened, so that a wrong name creates nothing. */
function checkInput({ cwd }: Session, file: string): void {
  if (file === '-') {
    if (process.stdin.isTTY)
      throw new ValidationError('file', 'is required, unless an export is piped in');
    return;
  }
  const found = statSync(resolve(cwd, file), { throwIfNoEntry: false });
  if (!found) throw new HardwonError('not_found', `There is no file ${file}.`);
  if (found.isDirectory()) throw new ValidationError('file', 'must not be a folder');
}

function explainForeign({ id, settings_file }: Project, projects: string[]): string {
  const [first, ...others] = projects;
  const theirs = others.length > 0 ? `${first} and ${count(others.length, 'other')}` : first;
  return (
    `This project is ${id}, and the export is of ${theirs}, so its lessons don't apply here. ` +
    `If they are one project, set "project" in ${settings_file}.`
  );
}
