export type { Agent, Entry } from './agent';
export { AGENTS } from './agents';
export { findHistory } from './find/history';
export { claudeCodeAction, type ClaudeCodeCall, type ClaudeCodeResult } from './claude-code/action';
export { readTranscripts, type ReadProgress } from './read-transcripts';
