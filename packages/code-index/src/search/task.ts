import type { TermWeights } from '@hardwon/terms';
import type { IndexedFile } from '../cache/cache-file';
import type { IndexedTree } from '../indexed-tree';
import type { Role } from '../roles';
import { findMentions, type Mention } from './mentions';
import { readBody, REPORT_WORDS } from './report';
import { ROLE_PENALTIES } from './weights';

/** Titles that ask for work on something other than the source. */
const WANTED_ROLES: [Role, RegExp][] = [
  [
    'test',
    /^tests?(\(.*\))?:|\bflaky\b|\b(add|write|fix|update) (\w+ )?tests?\b(?! \w+ing)( (for|of|that|in)\b|$)/i,
  ],
  [
    'docs',
    /^docs?(\(.*\))?:|^document |\b(add|write|fix|update|in) (the )?(docs|documentation|readme)\b/i,
  ],
  ['example', /\b(add|write|fix|update) (an? |the )?(example|benchmark)s?\b/i],
  ['changelog', /\b(changelog|release notes)\b/i],
];
const LONGEST_TITLE = 300;

/** A word that no file or symbol has in its name is probably prose; an abbreviation is a guess. */
const LESSER_WEIGHT = 0.5;
const REPORT_WORD_WEIGHT = 0.3;
const SHORTEST_ABBREVIATION = 4;

/** A task, read against one tree. */
export class Task {
  /** The title and the sentences, without code, output or a template's words. */
  readonly prose: string;
  readonly terms: TermWeights;
  readonly mentions: ReadonlyMap<string, Mention>;
  readonly #tree: IndexedTree;
  readonly #title_words: string[];
  readonly #title_mentions: ReadonlyMap<string, Mention>;
  readonly #wanted_roles: Role[];

  /** @param is_name for each term, whether any file or symbol has it in its name. */
  constructor(text: string, tree: IndexedTree, is_name: Uint8Array) {
    const [first_line = '', ...body] = text.trim().split('\n');
    const title = first_line.trim().slice(0, LONGEST_TITLE);
    const { written, prose } = readBody(body.join('\n'));
    this.prose = `${first_line}\n${prose}`;
    this.terms = weighTerms(`${first_line}\n${written}`, title, tree, is_name);
    this.mentions = findMentions(text, tree.finder);
    this.#tree = tree;
    this.#title_words = (title.match(/[\w-]+/g) ?? []).map(squash);
    this.#title_mentions = findMentions(title, tree.finder);
    this.#wanted_roles = WANTED_ROLES.filter(([, asks]) => asks.test(title)).map(([role]) => role);
  }

  /** People put the subject first: "pool: close idle sockets". */
  subjectOf({ path }: IndexedFile): number {
    const [file = '', folder] = path.split('/').reverse();
    const stem = file.replace(/(?<=.)\.\w+$/, '');
    const name = /^(__init__|index|mod)$/.test(stem) ? (folder ?? stem) : stem;
    const place = this.#title_words.indexOf(squash(name));
    return place === -1 ? 0 : 1 / (1 + place);
  }

  /** Nothing, if the title asks for this file or for its kind. */
  penaltyOf(file: IndexedFile): number {
    const role = this.#tree.roleOf(file);
    const is_wanted =
      this.#wanted_roles.includes(role) || this.#title_mentions.get(file.path)?.certainty === 1;
    return is_wanted ? 0 : ROLE_PENALTIES[role];
  }
}

function squash(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, '');
}

function weighTerms(
  text: string,
  title: string,
  { vocabulary }: IndexedTree,
  is_name: Uint8Array,
): TermWeights {
  const weights = new Map(vocabulary.weigh(text));
  const in_title = vocabulary.weigh(title);
  for (const term of vocabulary.weigh(REPORT_WORDS).keys()) {
    const weight = weights.get(term);
    if (weight !== undefined && !in_title.has(term)) weights.set(term, weight * REPORT_WORD_WEIGHT);
  }
  // Code abbreviates: "asynchronous" is `async`, and "configuration" is `config`.
  for (const word of title.match(/[a-z]{7,40}/g) ?? []) {
    const [whole = -1] = vocabulary.weigh(word).keys();
    for (let length = word.length - 3; length >= SHORTEST_ABBREVIATION; length--) {
      const [short = -1] = vocabulary.weigh(word.slice(0, length)).keys();
      if (!is_name[short]) continue;
      if (!weights.has(short)) weights.set(short, LESSER_WEIGHT * (weights.get(whole) ?? 1));
      break;
    }
  }
  for (const [term, weight] of weights)
    if (!is_name[term]) weights.set(term, weight * LESSER_WEIGHT);
  return weights;
}
