import { settle } from '../lifecycle/settle';
import { extractKeywords } from '../match';
import { countFailure, newPattern, patternId } from '../model/new-pattern';
import { clip } from '../model/phrasing';
import { LONGEST_TEXT, type Step } from '../steps/step';
import { onHead } from '../steps/triggers';
import type { LessonBook } from './lesson-book';

/** How agents introduce what the user typed on refusing a call. */
const USER_SAID = /(?:the user said|user feedback|reason for (?:the )?rejection):([^]+)/i;
const LONGEST_REMARK = 500;

/** Keeps what a user typed on refusing a call, for approval. Resolves to false if they typed nothing. */
export async function offerRefusal(
  { repository, moment }: LessonBook,
  steps: Step[],
  output: string,
): Promise<boolean> {
  const [said = ''] = USER_SAID.exec(output)?.[1]?.split('<system-reminder>') ?? [];
  const remark = clip(said.trim(), LONGEST_REMARK);
  const step = steps.find(({ role }) => role !== 'neutral') ?? steps[0];
  if (remark === '' || !step) return false;

  const { project, plan_id, at, action_id = null } = moment;
  const id = patternId(project, 'refusal', step.head, remark);
  // A tool's arguments may be a whole document; a command or a file's path says what was refused.
  const is_own_tool = step.via === 'tool' && step.job === undefined;
  const calls = steps.map(({ text }) => text).join('; ');
  const wording = {
    pattern: `A user refused \`${is_own_tool ? step.head : clip(calls, LONGEST_TEXT)}\``,
    preventive_checks: [`The user said: ${remark}`],
    keywords: extractKeywords(remark),
    // A remark on one edit isn't about every use of the editing tool.
    triggers: step.via === 'command' || is_own_tool ? [onHead(step)] : [],
  };
  const [known] = await repository.get([id]);
  const pattern =
    known ?? newPattern({ id, project, kind: 'note', origin: 'refusal', ...wording }, at);
  countFailure(pattern, step.text, at);
  const evidence = { pattern_id: id, plan_id, at, count: 1, action_id, detail: step.text };
  if (await repository.addEvidence({ ...evidence, event: 'failed' })) pattern.plans += 1;
  await repository.save(settle(pattern));
  return true;
}
