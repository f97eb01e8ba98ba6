import type { Decision } from '@hardwon/core-types';
import { formatGuidance, type Match } from '@hardwon/error-patterns';
import type { Loop } from '@hardwon/loop';
import { anchorsOf, findTask, textOf, type Message } from './conversation';
import type { Note } from './stored';

/** About 1,000 tokens of lessons in one note. Corrections are never left out. */
const LESSON_CHARACTERS = 4000;
const CORRECTIONS_HEADING = 'CORRECTION (from the user, who reviewed this run)';

/** What the notes added since the last recorded model call say, and what didn't fit. */
export interface Told {
  shown: string[];
  dropped: string[];
  /** The ids of the corrections among them. */
  corrections: string[];
}

const nothingTold = (): Told => ({ shown: [], dropped: [], corrections: [] });

/**
 * Decides what a conversation is told. A note is only ever added after the newest message, and
 * follows that message in every later prompt, so each prompt extends the one before.
 */
export class Guide {
  notes: Note[] = [];
  #waiting: { match: Match; moment: 'task' | 'failure' }[] = [];
  #task: string | undefined;
  #told = nothingTold();

  constructor(
    private readonly loop: Loop,
    private readonly plan_id: string,
  ) {}

  /** Keeps what is known of a failure for the next note. */
  remember(matches: Match[]): void {
    this.#waiting.push(...matches.map((match) => ({ match, moment: 'failure' as const })));
  }

  /** Adds a note, if there is something to say that the conversation doesn't hold yet. */
  async update(messages: Message[]): Promise<void> {
    const anchors = anchorsOf(messages);
    // A last message from the assistant is the start of the reply, and must stay last.
    const anchor = anchors[messages.findLastIndex(({ role }) => role !== 'assistant')];
    if (anchor === undefined) return;

    await this.#adviseOn(findTask(this.withoutNotes(messages)));
    const standing = this.notes.filter((note) => anchors.includes(note.anchor));
    const said = new Set(standing.flatMap(({ ids }) => ids));
    const isNews = (id: string) => !said.has(id) && Boolean(said.add(id));
    const corrections = (await this.loop.decisions.corrections(this.plan_id)).filter(
      ({ superseded_by, decision_id }) => superseded_by === null && isNews(decision_id),
    );
    const news = this.#waiting.splice(0).filter(({ match }) => isNews(match.pattern.id));
    const matches = news.map(({ match }) => match);
    const count = countFitting(matches);
    if (corrections.length + count === 0) return;

    this.#add(anchor, corrections, matches.slice(0, count), matches.slice(count));
    for (const { match, moment } of news.slice(0, count)) {
      const guidance = { matches: [match], preventive_checks: [], omitted: 0 };
      await this.loop.show(guidance, { plan_id: this.plan_id, moment });
    }
  }

  /** For each message, the notes that must be put after it. */
  place(messages: Message[]): string[][] {
    if (this.notes.length === 0) return [];
    // An SDK's session may have kept a note as part of the history.
    const kept = new Set(messages.map(({ role, content }) => role === 'user' && textOf(content)));
    const missing = this.notes.filter(({ text }) => !kept.has(text));
    return anchorsOf(messages).map((anchor) =>
      missing.filter((note) => note.anchor === anchor).map(({ text }) => text),
    );
  }

  withoutNotes(messages: Message[]): Message[] {
    const texts = new Set(this.notes.map(({ text }) => text));
    return messages.filter(({ role, content }) => role !== 'user' || !texts.has(textOf(content)));
  }

  takeTold(): Told {
    const told = this.#told;
    this.#told = nothingTold();
    return told;
  }

  async #adviseOn(task = this.#task ?? ''): Promise<void> {
    if (task === this.#task) return;
    const { matches } = await this.loop.advise(task);
    this.#waiting.push(...matches.map((match) => ({ match, moment: 'task' as const })));
    this.#task = task;
  }

  #add(anchor: string, corrections: Decision[], shown: Match[], dropped: Match[]): void {
    const words = corrections.map(({ chosen_option }) => this.loop.restore(chosen_option));
    const correction_ids = corrections.map(({ decision_id }) => decision_id);
    const sections = [
      words.length > 0 ? [CORRECTIONS_HEADING, ...words].join('\n') : '',
      formatAll(shown, dropped.length),
    ];
    const text = sections.filter(Boolean).join('\n\n');
    const ids = [...correction_ids, ...shown.map(({ pattern }) => pattern.id)];
    this.notes = [...this.notes, { anchor, text, ids }];

    const describe = ({ pattern }: Match) => pattern.pattern;
    this.#told.shown.push(...words, ...shown.map(describe));
    this.#told.dropped.push(...dropped.map(describe));
    this.#told.corrections.push(...correction_ids);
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
