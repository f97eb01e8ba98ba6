export { Bm25, type TermWeights } from './bm25/bm25';
export { Vocabulary, type TermCounts } from './bm25/vocabulary';
export { splitIdentifier } from './split-identifier';
export { toTerms, toWords } from './terms';
