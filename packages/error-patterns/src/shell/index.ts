export { parseCommand, parseWhole } from './parse-command';
export { has, isWorker, type SimpleCommand } from './simple-command';
