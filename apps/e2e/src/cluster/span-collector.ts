import { fastify } from 'fastify';

interface Export {
  resourceSpans: {
    resource: { attributes: { key: string; value: { stringValue: string } }[] };
    scopeSpans: { spans: { traceId: string; name: string }[] }[];
  }[];
}

export interface SpanCollector {
  url: string;
  /** The spans of a trace that have arrived, each as "app name". */
  steps(traceId: string): string[];
  stop(): Promise<void>;
}

/** Takes OTLP over HTTP, as an OpenTelemetry collector does. */
export async function startSpanCollector(): Promise<SpanCollector> {
  const traces = new Map<string, string[]>();
  const steps = (traceId: string): string[] => traces.get(traceId) ?? [];
  const server = fastify({ forceCloseConnections: true }).post<{ Body: Export }>('/v1/traces', async ({ body }) => {
    for (const { resource, scopeSpans } of body.resourceSpans) {
      const app = resource.attributes.find(({ key }) => key === 'service.name')?.value.stringValue;
      for (const { traceId, name } of scopeSpans.flatMap(({ spans }) => spans)) {
        traces.set(traceId, [...steps(traceId), `${app} ${name}`]);
      }
    }
    return {};
  });
  return { url: `${await server.listen({ host: '127.0.0.1', port: 0 })}/v1/traces`, steps, stop: () => server.close() };
}
