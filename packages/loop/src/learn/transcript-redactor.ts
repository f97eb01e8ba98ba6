import {
  cutMiddle,
  type Action,
  type JsonValue,
  type TranscriptAction,
  type TranscriptMessage,
} from '@hardwon/core-types';
import { PrintedSecrets } from '@hardwon/redact';
import { mapStrings, type Folders } from '../folders';
import { prepareAction, STORED_CHARACTERS } from '../observe';
import type { Services } from '../services';
import { inputToJson } from '../to-json';

/** Room for a long specification pasted into a prompt. */
const SPEECH_CHARACTERS = 200_000;
const RATIONALE_CHARACTERS = 1000;
/** A call's messages follow its action within one batch of parallel calls. */
const MOST_REMEMBERED = 64;

/**
 * Redacts and caps what is stored of a transcript. Each input and output comes twice, in its action
 * and then in the conversation, and redaction is most of an import's work, so it is done once.
 */
export class TranscriptRedactor {
  readonly #recent = new Map<unknown, JsonValue>();
  readonly #printed = new PrintedSecrets();

  constructor(
    private readonly services: Services,
    readonly folders: Folders,
  ) {}

  /** Call it for every action, stored or not: only its command marks what `printenv` printed. */
  noteCommand({ action: { command, output } }: TranscriptAction): void {
    if (command && output) this.#printed.note(command, output);
  }

  async action({ action: raw }: TranscriptAction): Promise<Action> {
    const prepared = await prepareAction(this.services, raw, this.folders);
    const { command, input, output } = prepared;
    const action = { ...prepared, ...this.#printed.redact({ command, input, output }) };
    if (this.#recent.size > MOST_REMEMBERED) this.#recent.clear();
    this.#recent.set(raw.input, action.input);
    if (action.output.length <= SPEECH_CHARACTERS) this.#recent.set(raw.output, action.output);
    return action;
  }

  async rationale({ rationale }: TranscriptAction): Promise<string | null> {
    return rationale && cutMiddle(await this.#text(rationale), RATIONALE_CHARACTERS);
  }

  async messages(messages: TranscriptMessage[]): Promise<TranscriptMessage[]> {
    const redacted: TranscriptMessage[] = [];
    for (const message of messages) redacted.push(await this.#message(message));
    return redacted;
  }

  async #message(message: TranscriptMessage): Promise<TranscriptMessage> {
    if ('content' in message) {
      const limit = message.role === 'tool' ? STORED_CHARACTERS : SPEECH_CHARACTERS;
      return { ...message, content: cutMiddle(await this.#text(message.content), limit) };
    }
    const raw = message.tool_call.input;
    const clean = this.#take(raw) ?? (await this.services.redact(inputToJson(raw), this.folders));
    const input = mapStrings(this.#printed.redact(clean), (text) =>
      cutMiddle(text, STORED_CHARACTERS),
    );
    return { ...message, tool_call: { ...message.tool_call, input } };
  }

  /** Redaction comes before any cut, which could leave half of a secret unrecognisable. */
  async #text(raw: string): Promise<string> {
    const known = this.#take(raw);
    if (typeof known === 'string') return known;
    return this.services.redact(this.#printed.redact(raw), this.folders);
  }

  #take(raw: unknown): JsonValue | undefined {
    const clean = this.#recent.get(raw);
    this.#recent.delete(raw);
    return clean;
  }
}
