import type { JsonValue } from '@hardwon/core-types';
import { findThroughColour } from './colour';
import { findPrintedSecrets } from './position/output';
import { KnownSecrets } from './repeats';
import { mapText } from './search';
import { REDACTED, redactSpans } from './span';

/**
 * What commands such as `printenv DB_PASSWORD` printed in one conversation. Nothing marks these
 * secrets where they come again: in a tool's message, a model's answer or a later call.
 */
export class PrintedSecrets {
  readonly #known = new KnownSecrets();
  /** A secret that is too short to be sought elsewhere still goes from the output itself. */
  readonly #outputs = new Map<string, string>();

  note(command: string, output: string): void {
    const spans = findThroughColour(output, '', (plain) => findPrintedSecrets(command, plain));
    for (const { start, end } of spans) this.#known.add(output.slice(start, end));
    if (spans.length > 0) this.#outputs.set(output, redactSpans(output, spans));
  }

  /** Gives the value itself if it holds none of them. */
  redact<Value extends JsonValue>(value: Value): Value {
    if (this.#outputs.size === 0) return value;
    const { pattern } = this.#known;
    let changed = false;
    const clean = mapText(value, (text) => {
      const own = this.#outputs.get(text) ?? text;
      const rest = pattern ? own.replace(pattern, REDACTED) : own;
      changed ||= rest !== text;
      return rest;
    });
    return changed ? (clean as Value) : value;
  }
}
