import { Curator, LessonsFile, type ErrorPattern } from '@hardwon/error-patterns';
import type { Services } from './services';
import { scrubJson } from './redact';
import { inputToJson } from './to-json';

/** A lessons file as it is now, not yet parsed. */
export interface LessonsSource {
  /** For messages. */
  readonly name: string;
  /** Changes whenever the text does. */
  readonly digest: string;
  /** Undefined if there is no file. */
  readonly text: string | undefined;
  write(text: string): void;
}

/** The digest when there is no file. */
export const NO_FILE = 'none';

/** When the store already agrees with the file, this costs one query and loads no parser. */
export async function applyLessonsFile(services: Services, source: LessonsSource): Promise<void> {
  const { patterns, project, folders } = services;
  const { digest } = source;
  if (digest === ((await patterns.lessonsDigest(project)) ?? NO_FILE)) return;
  const file = await LessonsFile.parse(source.text, { source: source.name, project });
  const lessons = (await scrubJson(inputToJson(file.lessons), folders)) as typeof file.lessons;
  await patterns.applyLessons({ project, digest, lessons });
}

/** The file is opened under the store's lock, so that two commands can't lose each other's change. */
export function curate(
  services: Services,
  open: () => LessonsSource,
  change: (curator: Curator) => Promise<ErrorPattern[]>,
): Promise<{ patterns: ErrorPattern[]; written: string | null }> {
  const { patterns, project } = services;
  const changeBoth = async () => {
    const source = open();
    const file = await LessonsFile.parse(source.text, { source: source.name, project });
    const before = String(file);
    const changed = await change(new Curator(patterns, file));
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
