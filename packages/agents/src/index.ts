export type { Agent, Entry } from './agent';
export { AGENTS, findProtocol } from './agents';
export { findHistory } from './find/history';
export type { Protocol } from './protocol';
export { readTranscripts, type ReadProgress } from './read-transcripts';
