import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TermCounts } from '@hardwon/terms';
import writeFileAtomic from 'write-file-atomic';
import type { SkipReason } from '../walk/exclusions';
import type { PackedTerms } from './passage-terms';
import type { RedactedLines } from './redact-lines';
import { deserialize, serialize } from './serialize';

/** What is known of a file that was read. Its text is not kept, and all of this is made from the redacted text. */
export interface IndexedFile {
  path: string;
  stamp: string | undefined;
  digest: string;
  is_generated: boolean;
  redacted_lines: RedactedLines;
  /** An `Outline` as JSON. A search needs few of them, and parsing all would take most of its time. */
  outline: string;
  text_terms: TermCounts;
  path_terms: TermCounts;
  symbol_terms: TermCounts;
  passage_terms: PackedTerms;
}

export interface IndexState {
  terms: readonly string[];
  files: IndexedFile[];
  /** For each file, the places in `files` of those that it imports. */
  imports: number[][];
  /** Files that had to be read to be ruled out. */
  refused: { path: string; stamp: string | undefined; skipped: SkipReason }[];
}

/**
 * Raise the version with any change to the terms, outline, passages, redaction or exclusion of a
 * file. Older caches are deleted, since they may hold a secret that is now redacted.
 */
const FILE = 'code-index-v2.bin';
const OLDER_FILES = ['code-index-v1.bin'];

/** Gives nothing for a cache that is missing or damaged, or that another version of Node can't read. */
export function readCache(cache_dir: string): IndexState | undefined {
  try {
    return deserialize(readFileSync(join(cache_dir, FILE))) as IndexState;
  } catch {
    return undefined;
  }
}

/** Replaces the cache in one step, so that other processes see the old one or the new one. */
export function writeCache(cache_dir: string, state: IndexState): void {
  mkdirSync(cache_dir, { recursive: true });
  for (const name of OLDER_FILES) rmSync(join(cache_dir, name), { force: true });
  writeFileAtomic.sync(join(cache_dir, FILE), serialize(state), { fsync: false });
}

/** Whether the cache can be used. It looks at no source file, and changes nothing. */
export function checkCodeIndexCache(cache_dir: string): {
  status: 'sound' | 'missing' | 'damaged';
  files: number;
} {
  const state = readCache(cache_dir);
  if (state !== undefined) return { status: 'sound', files: state.files.length };
  return { status: existsSync(join(cache_dir, FILE)) ? 'damaged' : 'missing', files: 0 };
}
