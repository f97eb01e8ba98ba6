import { sha256 } from '@hardwon/core-types';
import {
  ErrorPatternService,
  type LessonEntry,
  type PatternRepository,
} from '@hardwon/error-patterns';
import type { Services } from './services';
import { inputToJson } from './to-json';

/** A lessons file as it is now, not yet parsed. */
export interface LessonsSource {
  /** For messages. */
  readonly name: string;
  /** Changes whenever the text does. */
  readonly digest: string;
  /** Undefined if there is no file. */
  readonly text: string | undefined;
  /** Rejects with the line and the cause, if the file is faulty. */
  entries(): Promise<LessonEntry[]>;
  write(text: string): void;
}

/** An entry of a lessons file, where a list of one may be plain text. */
export type WrittenLesson = {
  [Field in keyof LessonEntry]:
    LessonEntry[Field] | (string[] extends LessonEntry[Field] ? string : never);
};

/** The digest when there is no file. */
export const NO_FILE = 'none';

/** When the store already agrees with the file, this costs one query and loads no parser. */
export async function applyLessonsFile(services: Services, source = services.lessons_file?.()) {
  if (!source) return;
  const { digest } = source;
  if (digest === ((await services.patterns.lessonsDigest(services.project)) ?? NO_FILE)) return;
  await applyLessons(services, await source.entries(), digest);
}

type Applying = Pick<Services, 'patterns' | 'project' | 'redact'>;

async function applyLessons(services: Applying, lessons: LessonEntry[], digest: string) {
  const { patterns, project } = services;
  await patterns.applyLessons({ project, digest, lessons }, (changed) =>
    redactWording(services, changed),
  );
}

/** Starts to apply the entries, and gives a repository whose every call waits for that. */
export function applyAtOnce(
  repository: PatternRepository,
  where: Omit<Applying, 'patterns'>,
  entries: LessonEntry[],
) {
  const patterns = new ErrorPatternService({ repository });
  let applying: Promise<void> | undefined;
  // A store that was down when the app started is tried again by the next call.
  const done = () =>
    (applying ??= applyLessons(
      { ...where, patterns },
      entries,
      sha256(JSON.stringify(entries)),
    ).catch((fault: unknown) => {
      applying = undefined;
      throw fault;
    }));
  done().catch(() => undefined);
  const waiting = new Proxy(repository, {
    get(target, name: keyof PatternRepository) {
      const method = Reflect.get(target, name) as ((...args: unknown[]) => unknown) | undefined;
      return method && ((...args: unknown[]) => done().then(() => method.apply(target, args)));
    },
  });
  return { repository: waiting, done };
}

/** People's words as they are stored: no secrets, and none of this machine's folders. */
export async function redactWording<Wording>({ redact }: Applying, wording: Wording) {
  return (await redact(inputToJson(wording))) as Wording;
}
