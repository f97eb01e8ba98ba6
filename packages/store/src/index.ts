export { Eraser } from './forget/eraser';
export type { ForgetRequest, Forgotten } from './forget/forget';
export { describeLocation, isPostgresUrl } from './location';
export { openStore, type Store, type StoreOptions } from './store';
export { StoreError, type StoreErrorCode } from './store-error';
export type { ExportCounts } from './transfer/export';
export type { ImportCounts } from './transfer/import';
export type { Pruned, PruneRequest } from './upkeep/prune';
export type { Damage } from './upkeep/verify';
