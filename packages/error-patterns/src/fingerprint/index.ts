export { FINGERPRINT_VERSION, isSetup, type Cause, type Fingerprint } from './cause';
export { findCauses, fingerprintFailure } from './find-causes';
export { unprovenCommands } from './unproven';
export { judgeOutcome } from './judge-outcome';
