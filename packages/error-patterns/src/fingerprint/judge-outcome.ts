import type { ActionInput, Outcome } from '@hardwon/core-types';

export function judgeOutcome({ outcome, exit_code }: ActionInput): Outcome {
  return outcome ?? (exit_code == null ? 'unknown' : exit_code === 0 ? 'ok' : 'failed');
}
