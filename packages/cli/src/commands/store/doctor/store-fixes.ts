import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { formatCommand, type Hint } from '@hardwon/feedback-genesis';
import { describeLocation, isPostgresUrl, type Damage } from '@hardwon/store';
import type { Session } from '../../../session';
import { showId } from '../../decisions/describe-decision';
import { UPGRADE } from './check-files';

type Fix = [description: string, command: string];

const START_AFRESH = 'Start afresh, then import a backup or learn again';
const NAME_ANOTHER: Fix = ['Name another store', 'hardwon doctor --store another.db'];

/** The command that mends a fault of the session's store, by the error's code. */
export function fixForError(session: Session, code: string, location: string): Hint {
  if (code === 'newer_format') return UPGRADE;
  const fixes = isPostgresUrl(location) ? serverFixes(location) : fileFixes(location);
  const [description, command] = fixes[code] ?? ['Try again', onSameStore(session, 'doctor')];
  return { command, description };
}

export function fixForDamage(session: Session, damage: Damage, location: string): Hint {
  if (damage.kind === 'file') return fixForError(session, 'store_corrupt', location);
  const command = onSameStore(session, 'forget', '--plan', showId(damage.plan_id));
  return { command, description: 'Import a backup, or erase the plan' };
}

/** Without the `--store` that `doctor` was given, the command would act on another store. */
function onSameStore({ argv, store_location }: Session, ...words: string[]): string {
  const named = argv.some((word) => /^--store(=|$)/.test(word));
  const flag = named ? ['--store', describeLocation(store_location)] : [];
  return formatCommand(['hardwon', ...words, ...flag]);
}

function fileFixes(path: string): Record<string, Fix> {
  const folder = nearestFolder(path);
  const is_file = existsSync(path) && statSync(path).isFile();
  const aside = (suffix: string) => formatCommand(['mv', path, `${path}.${suffix}`]);
  return {
    validation: NAME_ANOTHER,
    not_a_store: is_file
      ? ["If it isn't needed there, move it away", aside('other')]
      : NAME_ANOTHER,
    store_corrupt: [START_AFRESH, aside('damaged')],
    store_locked: ['See who has it open', formatCommand(['fuser', '-v', path])],
    store_full: ['See what fills the disk', formatCommand(['df', '-h', folder])],
    store_readonly: [
      'Allow writing',
      formatCommand(['chmod', 'u+w', folder, ...(is_file ? [path] : [])]),
    ],
  };
}

function serverFixes(url: string): Record<string, Fix> {
  const psql = (sql: string) => formatCommand(['psql', describeLocation(url), '-c', sql]);
  return {
    not_a_store: ['Give the store a database of its own', psql('create database hardwon')],
    store_corrupt: [START_AFRESH, psql('alter schema hardwon rename to hardwon_damaged')],
    store_unreachable: ['See whether the server and the database are there', psql('select 1')],
    store_denied: [
      'Give the password apart from the URL',
      'read -rs PGPASSWORD && export PGPASSWORD',
    ],
    store_locked: ['See who holds the lock', psql('select * from pg_stat_activity')],
  };
}

/** The folder that holds the path or, if that isn't made yet, the closest one above it. */
export function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) ? folder : nearestFolder(folder);
}
