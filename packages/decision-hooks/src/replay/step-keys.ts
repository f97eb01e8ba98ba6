import { sha256 } from '@hardwon/core-types';
import type { CapturedDraft } from '../recording/intake';
import { shorten } from '../snapshot/digest';

/** Names the steps of one run by parent, phase, type, question and occurrence. */
export class StepKeys {
  readonly #counts = new Map<string, number>();
  readonly #released = new Map<string, number[]>();

  /** `release` gives the key back if the step fails, so that a retry is the same step. */
  claim(step: CapturedDraft): { key: string; release: () => void } {
    if (step.key != null) return { key: step.key, release: () => undefined };

    const { parent_decision_id = null, phase, decision_type, question } = step;
    const name = shorten(
      sha256(JSON.stringify([parent_decision_id, phase, decision_type, question])),
    );
    const count = this.#counts.get(name) ?? 0;
    const occurrence = this.#released.get(name)?.shift() ?? count + 1;
    this.#counts.set(name, Math.max(count, occurrence));
    return {
      key: `${name}:${occurrence}`,
      release: () =>
        this.#released.set(
          name,
          [...(this.#released.get(name) ?? []), occurrence].sort((a, b) => a - b),
        ),
    };
  }
}
