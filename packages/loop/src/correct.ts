import { cutMiddle, type Decision, type Plan } from '@hardwon/core-types';
import type { Correction, CorrectionRequest } from '@hardwon/decision-hooks';
import type { ErrorPattern } from '@hardwon/error-patterns';
import type { Services } from './services';

export interface LoopCorrectionRequest extends CorrectionRequest {
  /** Keeps the guidance as a lesson too, so that later plans are told. */
  keep_as_lesson?: boolean;
}

export interface LoopCorrection extends Correction {
  /** True when a revert became an append, because the plan was imported and can't be rerun. */
  append_only: boolean;
  lesson: ErrorPattern | null;
}

/** A lesson's description quotes this much of the question, and of the choice. */
const QUOTED_CHARACTERS = 300;
/** Their plans serve an app's users, whose words must not reach the others. */
const APP_SOURCES = ['ai-sdk', 'openai-agents', 'langchain'];

export async function correct(
  { decisions, patterns, plans, project, transaction }: Services,
  { keep_as_lesson = false, ...request }: LoopCorrectionRequest,
): Promise<LoopCorrection> {
  const target = await decisions.get(request.decision_id);
  const plan = target && (await plans.getPlan(target.plan_id));
  const append_only = request.mode === 'revert' && plan?.imported === true;

  const apply = async (): Promise<LoopCorrection> => {
    const correction = await decisions.correct(
      append_only ? { ...request, mode: 'append' } : request,
    );
    if (!target || !keep_as_lesson || correction.dry_run)
      return { ...correction, append_only, lesson: null };

    const lesson = await patterns.recordFailure({
      ...describe(target, plan),
      origin: 'correction',
      project: plan?.project ?? project,
      plan_id: target.plan_id,
      preventive_checks: [correction.resume.guidance],
    });
    return { ...correction, append_only, lesson };
  };
  // A revert needs the store to itself. Two that asked for it only midway would wait for each other.
  return request.dry_run ? apply() : transaction(apply, { exclusive: true });
}

function describe({ origin, question, chosen_option, decision_type }: Decision, plan?: Plan) {
  if (plan && (plan.user_id !== undefined || APP_SOURCES.includes(plan.source))) {
    const is_call = origin === 'observed' && decision_type === 'tool_invocation';
    const pattern = `A user corrected ${is_call ? `a call of ${chosen_option.split(' ', 1).join()}` : 'an answer'}`;
    return { pattern, failure: pattern };
  }
  const choice = cutMiddle(chosen_option, QUOTED_CHARACTERS);
  // An observed decision's question is ours, and says nothing of its subject.
  const asked = origin === 'declared' ? `${cutMiddle(question, QUOTED_CHARACTERS)} ` : '';
  return { pattern: `${asked}A user corrected the choice: ${choice}`, failure: choice };
}
