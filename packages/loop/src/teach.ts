import type { ErrorPattern, LessonInput } from '@hardwon/error-patterns';
import type { Parts } from './parts';
import { scrubJson } from './redact';
import { inputToJson } from './to-json';

export async function teach(
  parts: Parts,
  { project, ...words }: LessonInput,
): Promise<ErrorPattern> {
  const redacted = (await scrubJson(inputToJson(words), parts.folders)) as LessonInput;
  return parts.patterns.add({ ...redacted, project: project ?? parts.project });
}
