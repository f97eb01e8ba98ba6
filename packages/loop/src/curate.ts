import {
  Curator,
  LessonsFile,
  type ErrorPattern,
  type PatternEdit,
  type RuleFields,
} from '@hardwon/error-patterns';
import { ValidationError } from '@hardwon/core-types';
import { applyLessonsFile, redactWording } from './lessons-file';
import type { Services } from './services';

/** A user's decision on a lesson. An `edit` that gives `enforce` makes it a rule. */
export type LessonChange =
  | ({ action: 'add'; pattern: string } & PatternEdit & RuleFields)
  | ({ action: 'edit'; id: string } & PatternEdit & RuleFields)
  | { action: 'approve' | 'mute' | 'unmute' | 'delete'; id: string };

export interface Curated {
  /** As they now stand. */
  patterns: ErrorPattern[];
  /** The file's name, if it changed. */
  written: string | null;
}

/** The file is read under the store's lock, so that two commands can't lose each other's change. */
export function curate(services: Services, changes: LessonChange[]): Promise<Curated> {
  const { patterns, project, lessons_file } = services;
  const changeBoth = async () => {
    const source = lessons_file?.();
    if (!source) throw new ValidationError('lessons_file', 'is required, to keep the change in');
    const file = await LessonsFile.parse(source.text, { source: source.name, project });
    const before = String(file);
    const changed: ErrorPattern[] = [];
    for (const change of changes)
      changed.push(await make(new Curator(patterns, file), change, services));
    if (String(file) === before) return { patterns: changed, written: null };

    // A file that couldn't be read back would stop every later command.
    await LessonsFile.parse(String(file), { source: `The new ${source.name}`, project });
    source.write(String(file));
    await applyLessonsFile(services, source);
    const current = changed.map(async (one) => (await patterns.get(one.id)) ?? one);
    return { patterns: await Promise.all(current), written: source.name };
  };
  return services.transaction(changeBoth, { exclusive: true });
}

async function make(curator: Curator, change: LessonChange, services: Services) {
  if (change.action !== 'add' && change.action !== 'edit') return curator[change.action](change.id);
  const { pattern, preventive_checks, triggers, unless, keywords, requires, examples } = change;
  const { enforce, adds, branches } = change;
  const words = { pattern, preventive_checks, triggers, unless, keywords, requires };
  // A rule against secrets has their shape in `adds`, and made-up ones in its examples.
  const verbatim = adds === undefined ? {} : { adds, examples };
  const fields = {
    ...(await redactWording(services, { ...words, examples })),
    enforce,
    branches,
    ...verbatim,
  };
  if (change.action === 'edit') return curator.edit(change.id, fields);
  return curator.add({ ...fields, pattern: fields.pattern ?? '', project: services.project });
}
