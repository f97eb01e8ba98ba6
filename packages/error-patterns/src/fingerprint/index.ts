export {
  FINGERPRINT_VERSION,
  isSetup,
  type Category,
  type Cause,
  type Failure,
  type Fingerprint,
  type SetupCategory,
} from './cause';
export { findCauses, fingerprintFailure } from './find-causes';
export { judgeOutcome } from './judge-outcome';
