export { recordError } from './capture/scratch';
export {
  createEnvelope,
  createErrorEnvelope,
  type Envelope,
  type EnvelopeKind,
  type Hint,
  type Warning,
} from './envelope/envelope';
export { formatFooter } from './envelope/footer';
