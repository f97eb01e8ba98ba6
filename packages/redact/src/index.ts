export { hideFolder } from './folder';
export { PrintedSecrets } from './printed-secrets';
export { redact, redactArgv, redactJson } from './redact';
export { mayHoldToken } from './shape/tokens';
export { REDACTED } from './span';
