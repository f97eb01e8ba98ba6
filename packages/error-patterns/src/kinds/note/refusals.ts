import type { ErrorPattern } from '../../model/pattern';
import { extractKeywords } from '../../match';
import { countFailure, newPattern, patternId } from '../../model/new-pattern';
import { clip } from '../../model/phrasing';
import { LONGEST_TEXT, type Call } from '../../calls/call';
import { onHead } from '../../calls/triggers';
import type { Recorder } from '../../engine/recorder';
import { is, linesOf, words } from '../../toolchains';
import { typedByPerson } from './typed';

/** These stop one call, and say nothing of the next. */
const INTERJECTIONS = words(
  'no nope not now yet stop wait cancel skip it this that sorry please ok continue go on retry try again thanks',
);
const isInterjection = (remark: string) =>
  (remark.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => INTERJECTIONS.has(word));
const LONGEST_REMARK = 500;

/** Keeps what a user typed on refusing a call, for approval. */
export async function offerRefusal(
  recorder: Recorder,
  calls: Call[],
  output: string,
): Promise<ErrorPattern[]> {
  const { repository, context } = recorder;
  const said = linesOf('remark').flatMap((row) => output.split(row).slice(1, 2));
  const remark = clip(typedByPerson(said[0] ?? ''), LONGEST_REMARK);
  const call = calls.find(({ role }) => role !== 'neutral') ?? calls[0];
  // An answer to a plan or a question is about that task alone.
  if (!call || is('dialog', call.head) || isInterjection(remark)) return [];

  const { project, plan_id, at, action_id = null } = context;
  const id = patternId(project, 'refusal', call.head, remark);
  // A tool's arguments may be a whole document; a command or a file's path says what was refused.
  const is_own_tool = call.via === 'tool' && call.job === undefined;
  const line = calls.map(({ text }) => text).join('; ');
  const wording = {
    pattern: `A user refused \`${is_own_tool ? call.head : clip(line, LONGEST_TEXT)}\``,
    preventive_checks: [`The user said: ${remark}`],
    keywords: extractKeywords(remark),
    // A remark on one edit isn't about every use of the editing tool.
    triggers: call.via === 'command' || is_own_tool ? [onHead(call)] : [],
  };
  const [known] = await repository.get([id]);
  const pattern =
    known ?? newPattern({ id, project, kind: 'note', origin: 'refusal', ...wording }, at);
  countFailure(pattern, call.text, at);
  const evidence = { pattern_id: id, plan_id, at, count: 1, action_id, detail: call.text };
  if (await repository.addEvidence({ ...evidence, event: 'failed' })) pattern.plans += 1;
  await recorder.save(pattern);
  return [pattern];
}
