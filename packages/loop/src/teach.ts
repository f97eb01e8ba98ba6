import type { ErrorPattern, LessonInput } from '@hardwon/error-patterns';
import type { Parts } from './parts';
import { scrubJson } from './scrub';
import { inputToJson } from './to-json';

export async function teach(
  parts: Parts,
  { project, ...words }: LessonInput,
): Promise<ErrorPattern> {
  const scrubbed = (await scrubJson(inputToJson(words), parts.folders)) as LessonInput;
  return parts.patterns.add({ ...scrubbed, project: project ?? parts.project });
}
