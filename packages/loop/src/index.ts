export { restoreFolders, type Folders } from './folders';
export { MemoryPlanLog } from './memory-plan-log';
