import { ValidationError } from '@hardwon/core-types';
import { indexPattern, patternSchema, type ErrorPattern } from '@hardwon/error-patterns';
import type { Database } from '../database/database';
import { scan } from '../database/scan';
import { SqlPatternRepository } from '../patterns/sql-pattern-repository';
import type { Eraser } from './eraser';

/** The fields whose values are ours, not the user's. */
const OUR_FIELDS = new Set(['id', 'kind', 'origin', 'status', 'first_seen_at', 'last_seen_at']);

/** Rewrites the patterns that hold the text, with their terms and triggers, and counts them. */
export async function erasePatterns(db: Database, eraser: Eraser): Promise<number> {
  const repository = new SqlPatternRepository(db);
  let changed = 0;
  for await (const { record } of scan(db, 'patterns')) {
    if (!eraser.finds(record)) continue;
    const pattern = JSON.parse(record, (field, value: unknown) =>
      typeof value === 'string' && !OUR_FIELDS.has(field) ? eraser.erase(value) : value,
    ) as ErrorPattern;
    if (JSON.stringify(pattern) === record) continue;
    if (!patternSchema.safeParse(pattern).success)
      throw new ValidationError(
        'text',
        `is too common: erasing it would damage the lesson ${pattern.id}. Give a longer text`,
      );

    // Keywords are a description's words, so they may hold the text in pieces.
    const [before, after] = [wording(JSON.parse(record) as ErrorPattern), wording(pattern)];
    const survives = (keyword: string) =>
      after.includes(fold(keyword)) || !before.includes(fold(keyword));
    pattern.keywords = pattern.keywords.filter(survives);
    pattern.curation.keywords &&= pattern.curation.keywords.filter(survives);

    await repository.save(indexPattern(pattern));
    changed += 1;
  }
  return changed;
}

/** Words are joined as well as split: `api_key` gives `apikey` too. */
const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function wording({ pattern, historical_failures, preventive_checks }: ErrorPattern): string {
  return fold([pattern, ...historical_failures, ...preventive_checks].join());
}
