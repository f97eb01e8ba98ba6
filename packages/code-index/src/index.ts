export { checkCodeIndexCache } from './cache/cache-file';
export type { IndexStatistics } from './cache/refresh';
export { openCodeIndex, type CodeContext, type CodeIndex } from './code-index';
export { WEIGHTS, type Evidence } from './search/weights';
export { o200k } from './tokens/o200k';
