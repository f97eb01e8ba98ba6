import type { Attributes, Span } from '@opentelemetry/api';

let activeSpan: () => Span | undefined = () => undefined;
let loading: Promise<void> | undefined;

/** OpenTelemetry is an optional peer. Without it, or with no span active, nothing is traced. */
export function loadTelemetry(): Promise<void> {
  return (loading ??= (async () => {
    // Bundlers let a module be missing only inside `try`.
    try {
      const { trace, isSpanContextValid } = await import('@opentelemetry/api');
      activeSpan = () => {
        const span = trace.getActiveSpan();
        return span && isSpanContextValid(span.spanContext()) ? span : undefined;
      };
    } catch {
      // The app doesn't use it.
    }
  })());
}

/** Give only ids and counts: a trace goes to places that the store's redaction doesn't reach. */
export function addSpanEvent(name: 'guidance' | 'replay', attributes: Attributes): void {
  const named = Object.entries(attributes).map(
    ([key, value]) => [`hardwon.${key}`, value] as const,
  );
  activeSpan()?.addEvent(`hardwon.${name}`, Object.fromEntries(named));
}

export interface Timing {
  /** In milliseconds since 1970. */
  began: number;
  trace_id: string | undefined;
}

export function startTiming(): Timing {
  return { began: Date.now(), trace_id: activeSpan()?.spanContext().traceId };
}

/** A decision's fields for a call that ends now. */
export function endTiming({ began, trace_id = startTiming().trace_id }: Timing) {
  const duration_ms = Math.max(Date.now() - began, 0);
  return { created_at: new Date(began), duration_ms, trace_id };
}
