import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { compileRule, compileRules, LessonsFile, type LessonEntry } from '@hardwon/error-patterns';
import writeFileAtomic from 'write-file-atomic';
import { LessonsOnDisk } from '../project/lessons-on-disk';
import type { LocalProject } from '../project/local-project';
import { findRulesFiles, isCompiled, type RulesFile } from './rules-files';

/** The files that may hold rules, compiled afresh where they have changed. It never rejects. */
export function compileRulesFiles(project: LocalProject): Promise<RulesFile[]> {
  const files = findRulesFiles(project);
  return Promise.all(files.map(async (file) => (isCompiled(file) ? file : compile(file, project))));
}

/** A faulty file keeps its last good rules. Its fault is reported when it is applied, and by `doctor`. */
async function compile(file: RulesFile, project: LocalProject): Promise<RulesFile> {
  const { path, personal, stamp = '', cache } = file;
  // All that a person's own file lists is their instruction, and none of it goes through the store.
  const toRules = (entries: LessonEntry[]) =>
    personal
      ? entries.filter(({ muted }) => !muted).map((one) => ({ ...compileRule(one), personal }))
      : compileRules(entries);
  let { compiled } = file;
  const last = compiled?.rules ?? [];
  try {
    const disk = new LessonsOnDisk([path], project.root);
    const rules = await disk
      .entries()
      .then(toRules, async () =>
        last.length > 0 ? last : toRules(await ownSide(disk).catch(() => [])),
      );
    compiled = { stamp, digest: disk.digest, rules };
    if (!personal) project.createLocal();
    mkdirSync(dirname(cache), { recursive: true });
    writeFileAtomic.sync(cache, JSON.stringify(compiled), { fsync: false });
  } catch {
    // Without a cache, the next call compiles them again.
  }
  return { ...file, compiled };
}

/** If the file has a merge conflict, what it held before the merge. */
async function ownSide(disk: LessonsOnDisk): Promise<LessonEntry[]> {
  const { text = '' } = disk;
  const own = text.replace(/^<{7} .*\r?\n([^]*?)^(?:\|{7} |={7}\r?$)[^]*?^>{7} .*\r?\n?/gm, '$1');
  return (await LessonsFile.parse(own)).entries;
}
