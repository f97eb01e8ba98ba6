import { NotFoundError, ValidationError } from '@hardwon/core-types';
import { ruleOf, toLessonEntry } from './shared-lessons';
import { ErrorPatternService } from '../error-pattern-service';
import type { LessonEntry, LessonInput, PatternEdit, RuleFields } from '../model/inputs';
import type { ErrorPattern } from '../model/pattern';
import { keepFixFree } from './keep-fix-free';
import type { LessonsFile } from './lessons-file';
import { isRule } from './rule';
import { checkLesson } from './schema';

/** How learned advice ends. Counts belong to the store, and would go stale in the file. */
const EVIDENCE = /(?:; \d+(?: of \d+)? plans?(?=\)\.$)| \(\d+(?: of \d+)? plans?\)(?=\.$))/;

export const withoutEvidence = (advice: string): string => advice.replace(EVIDENCE, '');

/**
 * Makes a person's decision about a pattern in the store, and notes it in the team's file.
 * The caller then saves the file and applies it.
 */
export class Curator {
  readonly #service: ErrorPatternService;
  readonly #file: LessonsFile;

  constructor(service: ErrorPatternService, file: LessonsFile) {
    this.#service = service;
    this.#file = file;
  }

  /** A new lesson reaches the store from the file, so that it goes when its entry does. */
  async add(lesson: LessonInput & RuleFields): Promise<ErrorPattern> {
    const scratch = new ErrorPatternService();
    const { id } = await scratch.add(lesson);
    const service = (await this.#service.get(id)) ? this.#service : scratch;
    const added = await service.add(lesson);
    // Keywords that were given, unlike those taken from the text, are part of the wording.
    const keywords = lesson.keywords && { keywords: added.keywords };
    const known = this.#entry(id)?.triggers;
    const triggers = lesson.triggers && [...new Set([...(known ?? []), ...lesson.triggers])];
    return this.#share(keywords ? await service.edit(id, keywords) : added, {
      ...lesson,
      triggers,
    });
  }

  /** Replaces the fields that are given. With `enforce`, the lesson becomes a rule. */
  async edit(id: string, edit: PatternEdit & RuleFields): Promise<ErrorPattern> {
    const { enforce, adds, requires, branches, examples, ...wording } = edit;
    return this.#share(await this.#service.edit(id, wording), edit);
  }

  async approve(id: string): Promise<ErrorPattern> {
    return this.#share(await this.#service.approve(id));
  }

  /** A learned pattern is listed by name alone: muting it is no endorsement of its advice. */
  async mute(id: string): Promise<ErrorPattern> {
    const muted = await this.#service.mute(id);
    const { kind, pattern, origin } = muted;
    const bare = kind !== 'note' || origin === 'refusal';
    const entry = this.#entry(id) ?? (bare ? { id, kind, pattern } : toLessonEntry(muted));
    this.#file.put({ ...entry, muted: true });
    return muted;
  }

  /** A pattern that was listed only to be muted goes back to what its evidence says. */
  async unmute(id: string): Promise<ErrorPattern> {
    const unmuted = await this.#service.mute(id, false);
    const entry = this.#entry(id);
    if (!entry?.muted) return unmuted;
    const learned = unmuted.kind !== 'note' || unmuted.origin === 'refusal';
    const bare = learned && !entry.preventive_checks && !entry.triggers;
    if (bare || entry.pattern === undefined) this.#file.remove(id);
    else this.#file.put({ ...entry, muted: undefined });
    return unmuted;
  }

  async delete(id: string): Promise<ErrorPattern> {
    const pattern = await this.#service.get(id);
    if (!pattern) throw new NotFoundError('pattern', id);
    await this.#service.delete(id);
    this.#file.remove(id);
    return pattern;
  }

  #entry(id: string) {
    return this.#file.lessons.find((lesson) => lesson.id === id);
  }

  #share(pattern: ErrorPattern, given: LessonEntry = {}): ErrorPattern {
    if (pattern.pattern === '')
      throw new ValidationError(
        'pattern',
        `is required: only the id of ${pattern.id} is known here`,
      );
    const entry = toLessonEntry(pattern);
    const learned = pattern.cause !== null && !pattern.curation.preventive_checks;
    const advice = pattern.preventive_checks.map(withoutEvidence);
    // The store's copy of a rule is redacted, so the file's own text is kept.
    const rule = { ...ruleOf(this.#entry(pattern.id)), ...ruleOf(given) };
    const shared = { ...entry, ...(learned && { preventive_checks: advice }) };
    const whole = isRule({ ...entry, ...rule }) ? { ...shared, ...rule } : shared;
    checkLesson(whole, given.triggers);
    const is_adopted = given.enforce && !given.triggers && !pattern.curation.rule;
    this.#file.put(is_adopted ? keepFixFree(pattern, whole) : whole);
    return pattern;
  }
}
