import { checkExamples } from '@hardwon/error-patterns';
import { count } from '../../../output/layout';
import { LessonsOnDisk } from '../../../project/lessons-on-disk';
import type { Check, Problem } from './check';
import { edit, faultIn } from './check-files';

/** The project's lessons file and the user's own, with each rule tried on its examples. */
export const checkLessons: Check = {
  name: 'lessons',
  async run(session) {
    const summaries: string[] = [];
    const problems: Problem[] = [];
    for (const disk of [LessonsOnDisk.of(session), LessonsOnDisk.personal()]) {
      try {
        if (disk.text === undefined) continue;
        const entries = await disk.entries();
        const examples = entries.flatMap((entry) => Object.values(entry.examples ?? {}).flat());
        const tried = examples.length > 0 ? `, and ${count(examples.length, 'example')} tried` : '';
        summaries.push(`${count(entries.length, 'lesson')} in ${disk.name}${tried}`);
        const fix = edit(disk.name, 'Correct the rule or its example');
        problems.push(...entries.flatMap(checkExamples).map((message) => ({ message, fix })));
      } catch (error) {
        problems.push(faultIn(disk.name, error));
      }
    }
    return { summary: summaries.join('; ') || 'no file yet', problems };
  },
};
