export { splitIdentifier } from './split-identifier';
export { toTerms, toWords } from './terms';
