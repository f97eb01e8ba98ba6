import type { TranscriptAction, TranscriptMessage } from '@hardwon/core-types';

/** Holds nearly every real session whole, in a few megabytes. */
const MOST_CARRIED_CHARACTERS = 2_000_000;

/** The last decisions of one conversation. They are filled in as each is stored. */
export interface Thread {
  /** The decision whose snapshot the next one extends. */
  snapshot: string | null;
  parent?: string;
}

/** What a new call's snapshot adds, and to which earlier decision if not its thread's last. */
export interface Extension {
  thread: Thread;
  from?: string | null;
  messages: TranscriptMessage[];
}

/**
 * Follows each conversation past calls that are stored already. A hook may have stored those, with
 * less of the conversation than the transcript has, so their messages are carried to the next new
 * call. Only when they are too many does that call build on a known call's snapshot.
 */
export class Conversations {
  readonly #threads = new Map<string, Thread>();
  readonly #lastKnown = new Map<Thread, string | null>();
  #carried: { thread: Thread; messages: TranscriptMessage[] | null; size: number } | undefined;

  skip(event: TranscriptAction, decision_id: string | null): void {
    const thread = this.#thread(event);
    if (this.#carried?.thread !== thread)
      this.#carried = { thread, messages: this.#lastKnown.has(thread) ? null : [], size: 0 };
    this.#lastKnown.set(thread, decision_id);

    const carried = this.#carried;
    if (carried.messages === null) return;
    carried.size += JSON.stringify(event.messages).length;
    if (carried.size > MOST_CARRIED_CHARACTERS) carried.messages = null;
    else for (const message of event.messages) carried.messages.push(message);
  }

  extend(event: TranscriptAction): Extension {
    const thread = this.#thread(event);
    const from = this.#lastKnown.get(thread);
    this.#lastKnown.delete(thread);
    if (this.#carried?.thread !== thread) return { thread, from, messages: event.messages };

    const { messages } = this.#carried;
    this.#carried = undefined;
    return messages
      ? { thread, messages: [...messages, ...event.messages] }
      : { thread, from, messages: event.messages };
  }

  #thread({ file, action, thread }: TranscriptAction): Thread {
    return this.find(file, action.plan_id, thread);
  }

  find(file: string, plan_id: string, name = 'main'): Thread {
    const key = JSON.stringify([file, plan_id, name]);
    const thread = this.#threads.get(key) ?? { snapshot: null };
    this.#threads.set(key, thread);
    return thread;
  }
}
