export { parseCommand } from './parse-command';
export type { SimpleCommand } from './simple-command';
export { familyOf } from './wrappers';
export { words } from './words';
