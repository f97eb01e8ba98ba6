import type { ActionInput, Decision } from '@hardwon/core-types';
import { formatGuidance, type Match } from '@hardwon/error-patterns';
import { anchorsOf, findTask, textOf, type Message } from './conversation';
import type { PlanHistory } from './history';
import type { PlanStore } from './plan-store';
import { addSpanEvent } from './telemetry';

/** About 1,000 tokens of lessons in one note. Corrections are never left out. */
const LESSON_CHARACTERS = 4000;
const CORRECTIONS_HEADING = 'CORRECTION (from the user, who reviewed this run)';
/** A correction from another process is looked for this often. One from this process is known of. */
const POLL_MS = 1000;

type Guidance = NonNullable<Decision['guidance']>;

/** Guidance that has been put into a conversation, and must stay where it is. */
export type Note = NonNullable<Guidance['notes']>[number];

/** What was added since the last recorded model call, with the ids of the corrections among it. */
type Told = Required<Guidance> & { corrections: string[] };

const nothingTold = (): Told => ({ shown: [], dropped: [], notes: [], corrections: [] });

/**
 * Decides what a conversation is told. A note is only ever added after the newest message, and
 * follows that message in every later prompt, so each prompt extends the one before.
 */
export class Guide {
  /** Tool calls whose failures have yet to be looked up. */
  readonly failures: ActionInput[] = [];
  #notes: Note[] = [];
  #corrections: Decision[] = [];
  #polled_at = Date.now();
  #task: string | undefined;
  #told = nothingTold();

  constructor(private readonly store: PlanStore) {}

  /** Goes on from the plan's earlier runs. */
  resume({ notes, corrections }: PlanHistory): void {
    const { loop, plan_id } = this.store;
    this.#notes = notes.map((note) => ({ ...note, text: loop.restore(note.text) }));
    this.#corrections = corrections;
    this.#polled_at = Date.now();
    loop.background.corrected.delete(plan_id);
  }

  /** Adds a note, if there is something to say that the conversation doesn't hold yet. */
  async update(messages: Message[]): Promise<void> {
    // A last message from the assistant is the start of the reply, and must stay last.
    const newest = messages.findLastIndex(({ role }) => role !== 'assistant');
    if (newest === -1) return;
    const lessons = await this.#readNews(findTask(this.withoutNotes(messages)));
    if (lessons.length + this.#corrections.length === 0) return;

    const anchors = anchorsOf(messages);
    const standing = this.#notes.filter(({ after }) => anchors.includes(after));
    const said = new Set(standing.flatMap(({ ids }) => ids));
    const isNews = (id: string) => !said.has(id) && Boolean(said.add(id));
    const corrections = this.#corrections.filter(({ decision_id }) => isNews(decision_id));
    const news = lessons.filter(({ match }) => isNews(match.pattern.id));
    const matches = news.map(({ match }) => match);
    const count = countFitting(matches);
    if (corrections.length + count === 0) return;

    this.#add(anchors[newest] ?? '', corrections, matches.slice(0, count), matches.slice(count));
    const { store } = this;
    for (const { match, moment } of news.slice(0, count)) {
      const guidance = { matches: [match], preventive_checks: [], omitted: 0 };
      const show = () => store.loop.show(guidance, { plan_id: store.plan_id, moment });
      store.write({ characters: 0, store: async ({ defer }) => defer(show) });
    }
  }

  /** For each message, the notes that must be put after it. */
  place(messages: Message[]): string[][] {
    if (this.#notes.length === 0) return [];
    // An SDK's session may have kept a note as part of the history.
    const kept = new Set(messages.map(({ role, content }) => role === 'user' && textOf(content)));
    const missing = this.#notes.filter(({ text }) => !kept.has(text));
    return anchorsOf(messages).map((anchor) =>
      missing.filter(({ after }) => after === anchor).map(({ text }) => text),
    );
  }

  withoutNotes(messages: Message[]): Message[] {
    const texts = new Set(this.#notes.map(({ text }) => text));
    return messages.filter(({ role, content }) => role !== 'user' || !texts.has(textOf(content)));
  }

  takeTold(): Told {
    const told = this.#told;
    this.#told = nothingTold();
    return told;
  }

  /** Brings the corrections up to date, and gives the lessons for new failures and a new task. */
  async #readNews(task = this.#task ?? '') {
    const { loop, plan_id } = this.store;
    const { background } = loop;
    const failures = this.failures.splice(0);
    const is_new = task !== this.#task;
    const polls = background.corrected.delete(plan_id) || Date.now() - this.#polled_at >= POLL_MS;
    this.#task = task;
    if (failures.length === 0 && !is_new && !polls) return [];

    const news: { match: Match; moment: 'task' | 'failure' }[] = [];
    await this.store.read(async () => {
      if (polls) {
        const corrections = await loop.decisions.corrections(plan_id);
        this.#corrections = corrections.filter(({ superseded_by }) => superseded_by === null);
        this.#polled_at = Date.now();
      }
      for (const failure of failures) {
        const { matches } = await background.recognize({ ...failure, plan_id });
        news.push(...matches.map((match) => ({ match, moment: 'failure' as const })));
      }
      const { matches = [] } = is_new ? await background.advise(task) : {};
      news.push(...matches.map((match) => ({ match, moment: 'task' as const })));
    });
    return news;
  }

  #add(after: string, corrections: Decision[], shown: Match[], dropped: Match[]): void {
    const { loop, plan_id } = this.store;
    const words = corrections.map(({ chosen_option }) => loop.restore(chosen_option));
    const correction_ids = corrections.map(({ decision_id }) => decision_id);
    const pattern_ids = shown.map(({ pattern }) => pattern.id);
    const sections = [
      words.length > 0 ? [CORRECTIONS_HEADING, ...words].join('\n') : '',
      formatAll(shown, dropped.length),
    ];
    const text = sections.filter(Boolean).join('\n\n');
    const note = { after, text, ids: [...correction_ids, ...pattern_ids] };
    this.#notes.push(note);

    const describe = ({ pattern }: Match) => pattern.pattern;
    this.#told.notes.push(note);
    this.#told.shown.push(...words, ...shown.map(describe));
    this.#told.dropped.push(...dropped.map(describe));
    this.#told.corrections.push(...correction_ids);
    addSpanEvent('guidance', { plan_id, pattern_ids, correction_ids });
  }
}

function formatAll(matches: Match[], omitted = 0): string {
  return formatGuidance({ matches, omitted }, { max_characters: Number.MAX_SAFE_INTEGER });
}

/** The best match is always told. */
function countFitting(matches: Match[]): number {
  const over = matches.findIndex(
    (_, index) => index > 0 && formatAll(matches.slice(0, index + 1)).length > LESSON_CHARACTERS,
  );
  return over === -1 ? matches.length : over;
}
