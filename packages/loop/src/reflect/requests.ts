/** Groups what a user keeps typing, by the words that recur across plans. */
import { typedByPerson } from '@hardwon/error-patterns';
import { toTerms } from '@hardwon/terms';
import type { Prompt } from '../prompts';
import { FILLER } from './filler';

/** Something that the user asked for in several plans. */
export interface Request {
  /** The words that its prompts share, as they were typed. */
  words: string[];
  plans: number;
  /** Its plainest wordings, each from another plan. */
  quotes: string[];
}

interface Clause {
  plan_id: string;
  /** The sentence that it is part of. */
  sentence: string;
  /** Each term, and the word that it was typed as. */
  terms: Map<string, string>;
}

const FEWEST_PLANS = 2;
/** On real histories, what ranks lower or weighs less is only a word that the user happens to like. */
const [MOST_REQUESTS, LEAST_WEIGHT] = [20, 0.6];
const MOST_QUOTES = 3;
/** Longer lines are pasted, not typed. */
const LONGEST_LINE = 700;
/** Nobody types this many characters twice. Prompts that begin so alike come from a program's template. */
const TEMPLATE_CHARACTERS = 160;
/** Two words are one request when this share of the rarer one's sentences has both. */
const SAME_REQUEST = 0.7;

/** Where a document, a log or code begins. What a person typed stands before it. */
const PASTED = /^\s*(?:#{1,6} |```|[{[]|[➜$>] )/m;
/** Slash commands, addresses and paths say where to work, not what is wanted. */
const PLACES = /(?<!\S)[^\s/]*\/\S*/g;

/** Most plans first, though a word counts for less in a long clause, where it may be in passing. */
export function findRequests(prompts: Prompt[]): Request[] {
  const byTerm = new Map<string, Clause[]>();
  for (const clause of withoutTemplates(prompts).flatMap(clausesOf))
    for (const term of clause.terms.keys())
      if (!byTerm.get(term)?.push(clause)) byTerm.set(term, [clause]);

  const topics = [...byTerm]
    .map(([term, clauses]) => ({ term, clauses, best: plainestInEachPlan(clauses) }))
    .filter(({ best }) => best.length >= FEWEST_PLANS)
    .map((topic) => ({ ...topic, weight: weigh(topic.best) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight);

  const requests: (Request & { clauses: Set<Clause> })[] = [];
  const quoted = new Set<string>();
  for (const { term, clauses, best } of topics) {
    if (requests.length > MOST_REQUESTS) break;
    const word = best[0]?.terms.get(term) ?? term;
    const same = requests.find(
      (earlier) =>
        clauses.filter((clause) => earlier.clauses.has(clause)).length >=
        clauses.length * SAME_REQUEST,
    );
    if (same) {
      if (best.length * 2 >= same.plans) same.words.push(word);
      continue;
    }
    const quotes: string[] = [];
    for (const { sentence } of best) {
      if (quotes.length === MOST_QUOTES || quoted.has(sentence.toLowerCase())) continue;
      quoted.add(sentence.toLowerCase());
      quotes.push(sentence);
    }
    if (quotes.length > 0)
      requests.push({ words: [word], plans: best.length, quotes, clauses: new Set(clauses) });
  }
  return requests.slice(0, MOST_REQUESTS).map(({ clauses, ...request }) => request);
}

function withoutTemplates(prompts: Prompt[]): Prompt[] {
  // A template is filled in with ids, numbers and paths.
  const openings = prompts.map(({ text }) =>
    text
      .slice(0, 4 * TEMPLATE_CHARACTERS)
      .split(/\s+/)
      .filter((word) => !/[\d/]/.test(word))
      .join(' ')
      .slice(0, TEMPLATE_CHARACTERS),
  );
  const counts = new Map<string | undefined, number>();
  for (const opening of openings)
    if (opening.length === TEMPLATE_CHARACTERS) counts.set(opening, (counts.get(opening) ?? 0) + 1);
  return prompts.filter((_, index) => (counts.get(openings[index]) ?? 0) < 2);
}

function clausesOf({ plan_id, text }: Prompt): Clause[] {
  const [typed = '', ...pasted] = typedByPerson(text).split(PASTED, 2);
  const lines = typed.split('\n').filter((line) => /\S/.test(line) && line.length <= LONGEST_LINE);
  // "Implement the following plan:" introduces what a model wrote.
  if (pasted.length > 0 && lines.at(-1)?.trimEnd().endsWith(':')) lines.pop();
  return lines
    .flatMap((line) => line.trim().split(/(?<=[.!?])\s+/))
    .flatMap((sentence) =>
      sentence
        .replace(PLACES, ' ')
        .split(/[,;()]|\s-\s|\b(?:and|then|but)\b/i)
        .map((clause) => ({ plan_id, sentence, terms: termsOf(clause) })),
    );
}

function termsOf(clause: string): Map<string, string> {
  // A name such as `e2e` or `k8s` is one word.
  const pairs = (clause.toLowerCase().match(/[\p{L}\d]+(?:['’]\p{L}+)?/gu) ?? []).flatMap(
    (word) => {
      if (/['’]/.test(word) || !/^\p{L}./u.test(word)) return [];
      const [term] = /\d/.test(word) ? [word.replace(/s$/, '')] : toTerms(word);
      return term === undefined || FILLER.has(term) ? [] : [[term, word] as const];
    },
  );
  return new Map(pairs);
}

function plainestInEachPlan(clauses: Clause[]): Clause[] {
  const sorted = clauses.toSorted(
    (a, b) => a.terms.size - b.terms.size || a.sentence.length - b.sentence.length,
  );
  const plans = new Set<string>();
  return sorted.filter(({ plan_id }) => !plans.has(plan_id) && plans.add(plan_id));
}

const weigh = (clauses: Clause[]) => clauses.reduce((sum, { terms }) => sum + 1 / terms.size, 0);
