import type { LessonRow, ListName } from '../../lesson-views';

export const LISTS: Record<ListName, { name: string; one: string; meaning: string }> = {
  lessons: { name: 'Lessons', one: 'Lesson', meaning: 'Agents are told when it applies' },
  pending: { name: 'To approve', one: 'To approve', meaning: 'Taught only if you approve it' },
  rules: { name: 'Rules', one: 'Rule', meaning: 'Checked at every call' },
  watching: { name: 'Watching', one: 'Watching', meaning: 'Too little evidence for a lesson' },
  retired: { name: 'Retired', one: 'Retired', meaning: 'It has stopped failing' },
  muted: { name: 'Muted', one: 'Muted', meaning: 'Agents are never told' },
};

export const ANSWERS = {
  deny: { name: 'Denies', past: 'stopped' },
  ask: { name: 'Asks you', past: 'asked about' },
  warn: { name: 'Warns', past: 'warned of' },
};

export const answerOf = ({ rule }: LessonRow) => ANSWERS[rule?.enforce ?? 'warn'];

/** The list that says most about a lesson, which is the last that it is in. */
export const listOf = ({ lists }: LessonRow): ListName => lists.at(-1) ?? 'lessons';

export function meaningOf(lesson: LessonRow): string {
  const list = listOf(lesson);
  const may_warn = list === 'watching' && lesson.status === 'live';
  return may_warn ? 'It may warn at the call, but is no lesson yet' : LISTS[list].meaning;
}

/** What a lesson is known by, and the line under that. A person's own comes as they wrote it. */
export function headlinesOf({ kind, pattern, advice }: LessonRow): [string, string] {
  const [what, fix] = [pattern, advice.join(' ')];
  return fix === '' || kind === 'note' ? [what, fix] : [fix, what];
}
