import type { ActionInput } from '@hardwon/core-types';
import type { LessonEntry } from '../model/inputs';
import { compileRule } from './compile';
import { findBreaches } from './find-breaches';

/**
 * A sentence for each example that its rule gets wrong. Each is tried as a new plan's first call,
 * on one of the rule's branches.
 */
export function checkExamples(lesson: LessonEntry): string[] {
  const { stops = [], spares = [] } = lesson.examples ?? {};
  const rule = { ...compileRule(lesson), branches: undefined };
  const isStopped = (example: string) => findBreaches([rule], toAction(example)).length > 0;
  const fault = (example: string, what: string) =>
    `"${rule.pattern}" ${what} its example: ${example}`;
  return [
    ...stops.filter((one) => !isStopped(one)).map((one) => fault(one, 'does not stop')),
    ...spares.filter(isStopped).map((one) => fault(one, 'does not spare')),
  ];
}

/** An example is a line of shell, or `edit:PATH` with the added text after a space. */
function toAction(example: string): ActionInput {
  const [, path, content] = /^edit:\s*(\S+)\s*(.*)/s.exec(example) ?? [];
  if (path === undefined) return { command: example.replace(/^command:/, '') };
  return { tool: 'write', input: { path, content } };
}
