export type { Agent, Machine } from './agent';
export { agentPaths, AGENTS, DEFAULT_AGENTS } from './agents';
export { findHistory } from './find/history';
export { findProtocol } from './hook/find-protocol';
export { readTranscripts, type ReadProgress } from './read-transcripts';
export type { Entry, HookEntry, Launch, ServerEntry } from './settings/entry';
