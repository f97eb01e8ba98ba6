import { context, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, type ReadableSpan } from '@opentelemetry/sdk-trace-base';

context.setGlobalContextManager(new AsyncLocalStorageContextManager());
trace.setGlobalTracerProvider(new BasicTracerProvider());

/** Runs the work in a span of its own, as an app's request handler would. */
export function traced<Result>(work: () => Promise<Result>) {
  return trace.getTracer('app').startActiveSpan('request', async (span) => ({
    result: await work().finally(() => span.end()),
    trace_id: span.spanContext().traceId,
    events: (span as unknown as ReadableSpan).events.map(({ name }) => name),
  }));
}
