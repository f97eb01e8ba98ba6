export { findHistory, type HistoryOptions } from './find/history';
export { claudeCodeAction, type ClaudeCodeCall, type ClaudeCodeResult } from './claude-code/action';
export { readTranscripts, type ReadProgress } from './read-transcripts';
