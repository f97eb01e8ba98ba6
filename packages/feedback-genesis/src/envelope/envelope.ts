/** A command that would help, and why. */
export interface Hint {
  command: string;
  description: string;
}

export interface Warning {
  rule_name: string;
  message: string;
}

export type EnvelopeKind =
  'ok' | 'error' | 'empty' | 'list' | 'check' | 'doctor' | 'version' | 'stats' | 'info' | 'warning';

/** The one JSON value that a tool prints under `--json`. */
export interface Envelope<Data = unknown> {
  ok: boolean;
  envelope_version: '0.1';
  cli_version: string;
  envelope_kind: EnvelopeKind;
  data: Data;
  warnings: Warning[];
  hints: Hint[];
  meta: { duration_ms: number; tx: null; request_id: null };
}

interface EnvelopeOptions {
  cli_version: string;
  warnings?: Warning[];
  hints?: Hint[];
  duration_ms?: number;
}

export function createEnvelope<Data>(
  options: EnvelopeOptions & { kind?: EnvelopeKind; data: Data },
): Envelope<Data> {
  const { cli_version, kind = 'ok', data, warnings = [], hints = [], duration_ms = 0 } = options;
  return {
    ok: kind !== 'error',
    envelope_version: '0.1',
    cli_version,
    envelope_kind: kind,
    data,
    warnings,
    hints,
    meta: { duration_ms: Math.round(duration_ms), tx: null, request_id: null },
  };
}

/**
 * Some readers look for `hints` and others for `data.remediation`, so both are written. The genesis
 * crate refuses an error that has no `unmet_clauses`.
 */
export function createErrorEnvelope(
  options: EnvelopeOptions & { code: string; message: string },
): Envelope<{ code: string; message: string; unmet_clauses: never[]; remediation: Hint[] }> {
  const { code, message, ...rest } = options;
  const data = { code, message, unmet_clauses: [], remediation: rest.hints ?? [] };
  return createEnvelope({ ...rest, kind: 'error', data });
}
