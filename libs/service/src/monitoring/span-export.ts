import { ROOT_CONTEXT, SpanKind, trace, TraceFlags, type Tracer } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';

const kinds = { request: SpanKind.SERVER, message: SpanKind.CONSUMER };
export type Cause = keyof typeof kinds;

interface Finished {
  cause: Cause;
  name: string;
  traceId: string;
  spanId: string;
  parentId?: string;
  startedAt: number;
}

/** Hands finished spans to OpenTelemetry. Nothing is registered globally, so apps in one process keep their names. */
export class SpanExport {
  private readonly provider: BasicTracerProvider;
  private readonly tracer: Tracer;
  /** A span keeps the ids that logs and headers have already used. */
  private ids = { traceId: '', spanId: '' };

  constructor(app: string, url: string) {
    const exporter = new OTLPTraceExporter({ url, timeoutMillis: 3000 });
    this.provider = new BasicTracerProvider({
      resource: resourceFromAttributes({ 'service.name': app, 'service.namespace': 'frontrow' }),
      idGenerator: { generateTraceId: () => this.ids.traceId, generateSpanId: () => this.ids.spanId },
      spanProcessors: [new BatchSpanProcessor(exporter, { scheduledDelayMillis: 1000 })],
    });
    this.tracer = this.provider.getTracer('frontrow');
  }

  add({ cause, name, traceId, spanId, parentId, startedAt }: Finished): void {
    this.ids = { traceId, spanId };
    const context = parentId
      ? trace.setSpanContext(ROOT_CONTEXT, {
          traceId,
          spanId: parentId,
          traceFlags: TraceFlags.SAMPLED,
          isRemote: true,
        })
      : ROOT_CONTEXT;
    this.tracer.startSpan(name, { kind: kinds[cause], startTime: startedAt }, context).end();
  }

  /** A collector that is away loses the last spans, and nothing else. */
  stop(): Promise<void> {
    return this.provider.shutdown().catch(() => undefined);
  }
}
