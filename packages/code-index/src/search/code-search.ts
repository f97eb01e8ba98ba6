import { Bm25 } from '@hardwon/terms';
import type { IndexedFile } from '../cache/cache-file';
import type { CodeFragment } from '../fragments/file-fragments';
import type { IndexedTree } from '../indexed-tree';
import { readClosely, type Candidate } from './close-reading';
import { describeEvidence } from './describe';
import { weighLinks } from './links';
import { termsOfLeadingTests } from './leading-tests';
import { toShares } from './shares';
import { Task } from './task';
import { scoreOf, type Evidence } from './weights';

export interface FoundFile {
  file: IndexedFile;
  /** The weighted evidence, less the penalty. */
  score: number;
  evidence: Evidence;
  penalty: number;
  /** In the order of their lines. Their scores compare across files. */
  passages: CodeFragment[];
}

type Glance = Pick<Evidence, 'text' | 'path' | 'named' | 'subject' | 'imported' | 'tested'>;

/** The files that are read closely. On the benchmark, reading more finds no more. */
const LEADING_FILES = 30;
/** Before a file is read, its whole text and all its symbols stand in for what only reading can tell. */
const STAND_IN_SYMBOL = 0.7;
/** In choosing the tests that match best, a path or a symbol counts for this much of the text. */
const TEST_NAME_SHARE = 0.3;

/** Ranks every file from the index alone, then reads the leading ones and ranks them again. */
export class CodeSearch {
  readonly #tree: IndexedTree;
  readonly #paths: Bm25;
  readonly #is_name: Uint8Array;

  constructor(tree: IndexedTree) {
    const { files, vocabulary } = tree;
    this.#tree = tree;
    this.#paths = new Bm25(
      files.map((file) => file.path_terms),
      vocabulary.terms.length,
    );
    this.#is_name = new Uint8Array(vocabulary.terms.length);
    for (const file of files) {
      // A heading is prose, though it is a symbol.
      if (tree.roleOf(file) !== 'source') continue;
      for (const counts of [file.path_terms, file.symbol_terms]) {
        for (let pair = 0; pair < counts.length; pair += 2) this.#is_name[counts[pair] ?? 0] = 1;
      }
    }
  }

  /** @param characters more files are read until there is this much text, if as many match. */
  search(text: string, characters = 0): FoundFile[] {
    const tree = this.#tree;
    const task = new Task(text, tree, this.#is_name);
    const index = (field: 'text_terms' | 'symbol_terms') =>
      Bm25.forQuery(
        tree.files.map((file) => file[field]),
        tree.vocabulary.terms.length,
        task.terms,
      );
    const collection = index('text_terms');

    const candidates: (Candidate & { glance: Glance; score: number })[] = [];
    let size = 0;
    for (const match of this.#glance(task, collection, index('symbol_terms'))) {
      if (candidates.length >= LEADING_FILES && size >= characters) break;
      const { passages, terms } = tree.passagesOf(match.file);
      if (passages.length > 0) candidates.push({ ...match, passages, terms });
      for (const { content } of passages) size += content.length;
    }

    const readings = readClosely(task, candidates, tree, collection);
    const links = weighLinks(tree, candidates);
    return candidates
      .flatMap(({ file, glance, passages }, place) => {
        const reading = readings[place];
        if (reading === undefined) return [];
        const evidence = { ...glance, ...reading.evidence, linked: links[place] ?? 0 };
        const penalty = task.penaltyOf(file);
        const score = scoreOf(evidence) - penalty;
        const reason = describeEvidence(evidence, tree.roleOf(file));
        passages.forEach((passage, at) => {
          passage.reason = reason;
          passage.score = score + (reading.passage_scores[at] ?? 0);
        });
        return { file, score, evidence, penalty, passages };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** The files that match at all, best first. */
  #glance(
    task: Task,
    by_text: Bm25,
    by_symbols: Bm25,
  ): { file: IndexedFile; glance: Glance; score: number }[] {
    const tree = this.#tree;
    const is_source = tree.files.map((file) => tree.roleOf(file) === 'source');
    const [texts, paths, symbols] = [by_text, this.#paths, by_symbols].map((field) =>
      toShares(field.score(task.terms, by_text), (place) => is_source[place] === true),
    );

    const tests = tree.files.flatMap((file, place) => {
      const score =
        (texts?.[place] ?? 0) + TEST_NAME_SHARE * ((paths?.[place] ?? 0) + (symbols?.[place] ?? 0));
      return score > 0 && tree.roleOf(file) === 'test' ? { file, score } : [];
    });
    const by_tests = toShares(
      this.#paths.score(termsOfLeadingTests(tests)),
      (place) => is_source[place] === true,
    );

    return tree.files
      .flatMap((file, place) => {
        const text = texts?.[place] ?? 0;
        const path = paths?.[place] ?? 0;
        const named = task.mentions.get(file.path)?.certainty ?? 0;
        if (text + path + named === 0) return [];
        const imported = Math.log1p(tree.importerCount(file)) / 5;
        const tested = is_source[place] ? (by_tests[place] ?? 0) : 0;
        const glance = { text, path, named, subject: task.subjectOf(file), imported, tested };
        const guess = {
          passages: text,
          pairs: text,
          symbol: STAND_IN_SYMBOL * (symbols?.[place] ?? 0),
        };
        return { file, glance, score: scoreOf(glance) + scoreOf(guess) - task.penaltyOf(file) };
      })
      .sort((a, b) => b.score - a.score);
  }
}
