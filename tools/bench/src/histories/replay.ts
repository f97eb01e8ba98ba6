/** Plays one history through a loop, as its hooks would have, and keeps what was said of each call. */
import { readTranscripts } from '@hardwon/agents';
import type { Outcome, TranscriptAction, TranscriptPlan } from '@hardwon/core-types';
import type { Match } from '@hardwon/error-patterns';
import { concealAction, concealFolders, createLoop } from '@hardwon/loop';

const BRIEF_LESSONS = 5;
/** Enough of a lesson's wording to know it by. */
const OPENING = 60;

export interface Played {
  action: TranscriptAction['action'];
  outcome: Outcome;
  /** The wording of the lessons that applied before the call, and of its plan's opening brief. */
  warnings: string[];
  brief: string[];
  /** Whether the hook spoke. It tells a plan of each lesson once. */
  said: boolean;
  denied: boolean;
}

const wording = ({ pattern }: Match) => [pattern.pattern, ...pattern.preventive_checks].join(' → ');

export async function replay(folder: string): Promise<Played[]> {
  const plans = new Map<string, TranscriptPlan>();
  const actions: Played['action'][] = [];
  for await (const event of readTranscripts([folder])) {
    if (event.type === 'action') actions.push(event.action);
    else if (event.type === 'plan' && !plans.has(event.plan_id)) plans.set(event.plan_id, event);
  }
  const calls = [...new Map(actions.map((action) => [action.action_id, action])).values()];
  calls.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

  const loop = createLoop({ project: 'history' });
  const briefs = new Map<string, string[]>();
  const played: Played[] = [];
  for (const action of calls) {
    const { plan_id } = action;
    const { source = '', task, root } = plans.get(plan_id) ?? {};
    if (!briefs.has(plan_id)) {
      const { matches } = await loop.advise(task ?? '');
      const { text } = await loop.decide({ type: 'task', source, plan_id, task: task ?? '' });
      // A lesson counts only if the hook had room to say it.
      const said = matches.filter(({ pattern }) =>
        text.includes((pattern.preventive_checks[0] ?? pattern.pattern).slice(0, OPENING)),
      );
      briefs.set(plan_id, said.slice(0, BRIEF_LESSONS).map(wording));
    }
    // Sessions ran in several worktrees, each of which is the project's root.
    const folders = { root: root ?? undefined };
    const output = concealFolders(action.output ?? '', folders);
    const after = { ...concealAction(action, folders), output };
    const { tool, command, input, cwd } = after;
    const before = { plan_id, tool, command, input, cwd };
    const warnings = (await loop.check(before)).matches.map(wording);
    const verdict =
      warnings.length > 0 ? await loop.decide({ type: 'before', source, action: before }) : null;
    const { outcome } = (await loop.observe(after)).action;
    const [said, denied] = [Boolean(verdict?.text), verdict?.decision === 'deny'];
    played.push({ action, outcome, warnings, brief: briefs.get(plan_id) ?? [], said, denied });
  }
  return played;
}
