export { describeLocation, isPostgresUrl } from './location';
export { openStore, type Store, type StoreOptions } from './store';
export { StoreError, type StoreErrorCode } from './store-error';
