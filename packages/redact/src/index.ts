export { hideFolder } from './folder';
export { redact, redactArgv, redactJson } from './redact';
export { REDACTED } from './span';
