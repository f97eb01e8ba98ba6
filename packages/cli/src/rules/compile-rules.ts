import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { compileRule, compileRules, LessonsFile, type LessonEntry } from '@hardwon/error-patterns';
import writeFileAtomic from 'write-file-atomic';
import { LessonsOnDisk } from '../project/lessons-on-disk';
import type { LocalProject } from '../project/local-project';
import { attempt } from './attempt';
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
  const last = file.compiled?.rules ?? [];
  const can_cache = attempt(() => {
    if (!personal) project.createLocal();
    mkdirSync(dirname(cache), { recursive: true });
    return true;
  });
  const cache_dir = can_cache ? dirname(cache) : undefined;
  const disk = attempt(() => new LessonsOnDisk([path], project.root, { cache_dir }));
  if (!disk) return file;

  const onFault = async () =>
    last.length > 0 ? last : toRules(await ownSide(disk).catch(() => []));
  const compiled = {
    stamp,
    digest: disk.digest,
    rules: await disk.entries().then(toRules, onFault),
  };
  // Without a cache, the next call compiles them again.
  if (can_cache)
    attempt(() => writeFileAtomic.sync(cache, JSON.stringify(compiled), { fsync: false }));
  return { ...file, compiled };
}

/** If the file has a merge conflict, what it held before the merge. */
async function ownSide(disk: LessonsOnDisk): Promise<LessonEntry[]> {
  const { text = '' } = disk;
  const own = text.replace(/^<{7} .*\r?\n([^]*?)^(?:\|{7} |={7}\r?$)[^]*?^>{7} .*\r?\n?/gm, '$1');
  return (await LessonsFile.parse(own)).entries;
}
