import type { ErrorPattern, LessonInput } from '@hardwon/error-patterns';
import type { Services } from './services';
import { scrubJson } from './redact';
import { inputToJson } from './to-json';

export async function teach(
  services: Services,
  { project, ...words }: LessonInput,
): Promise<ErrorPattern> {
  const redacted = (await scrubJson(inputToJson(words), services.folders)) as LessonInput;
  return services.patterns.add({ ...redacted, project: project ?? services.project });
}
