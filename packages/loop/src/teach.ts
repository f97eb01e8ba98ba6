import type { ErrorPattern, LessonInput } from '@hardwon/error-patterns';
import type { Services } from './services';
import { inputToJson } from './to-json';

export async function teach(
  services: Services,
  { project, ...words }: LessonInput,
): Promise<ErrorPattern> {
  const redacted = (await services.redact(inputToJson(words))) as LessonInput;
  return services.patterns.add({ ...redacted, project: project ?? services.project });
}
