import { once } from 'node:events';
import { createWriteStream, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ValidationError } from '@hardwon/core-types';
import type { RecordCounts } from '@hardwon/store';
import { command, type CommandFactory } from '../../command';
import { checkExportTarget, FORCE_HELP } from '../../output/export-target';
import type { Session } from '../../session';
import { withExistingStore } from './existing-store';
import { tally } from './tally';

export const exportCommand: CommandFactory = (session) =>
  command(
    'export',
    'Write everything in the store as lines of JSON',
    'hardwon export backup.jsonl',
    'hardwon export | hardwon import - --store postgres://db.example/team',
  )
    .argument('[file]', 'where to write it, if not to stdout', '-')
    .option('--force', FORCE_HELP)
    .action(async (file, { force }) => {
      if (file === '-') return exportToStdout(session);
      const path = resolve(session.cwd, file);
      checkExportTarget(session, path, {
        field: 'file',
        ours: /^\{"type":"hardwon_export"/,
        force,
      });
      const counts = await exportToFile(session, path);
      session.respond({
        data: { ...counts, file: path },
        text: `Exported ${tally(counts) || 'an empty store'} to ${file}.`,
      });
    });

const exportTo = (session: Session, output: Writable) =>
  withExistingStore(session, { readonly: true }, (store) => store.export(output));

async function exportToStdout(session: Session): Promise<void> {
  if (session.json)
    throw new ValidationError('file', 'is required with --json, whose envelope takes stdout');
  try {
    await exportTo(session, process.stdout);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** An earlier file of that name is replaced only once the new one is whole. It streams, as write-file-atomic can't. */
async function exportToFile(session: Session, path: string): Promise<RecordCounts> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) return writeFile(session, path);

  const target = session.project.writable(path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    const counts = await writeFile(session, draft, { flush: true });
    renameSync(draft, target);
    return counts;
  } finally {
    rmSync(draft, { force: true });
  }
}

async function writeFile(session: Session, path: string, { flush = false } = {}) {
  const output = createWriteStream(path, { mode: 0o600, flush });
  await once(output, 'ready');
  try {
    const counts = await exportTo(session, output);
    await finished(output.end());
    return counts;
  } finally {
    output.destroy();
  }
}
