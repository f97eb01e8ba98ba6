export { matchText, type TermFrequencies, type TextMatch } from './match-text';
export { extractKeywords, patternTerms, queryTerms, type Matchable } from './pattern-terms';
