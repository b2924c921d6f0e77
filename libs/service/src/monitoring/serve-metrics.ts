import { fastify } from 'fastify';
import { AggregatorRegistry, collectDefaultMetrics, Registry } from 'prom-client';
import type { RunningService } from '../start-service';

export interface MetricsServer {
  url: string;
  stop(): Promise<void>;
}

/** Serves /metrics for the apps of this process, on a port of its own so that the public port never has them. */
export async function serveMetrics(services: RunningService[], host: string, port: number): Promise<MetricsServer> {
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess, eventLoopMonitoringPrecision: 100 });
  const registries = [ofProcess, ...services.map((service) => service.get(Registry))];

  const server = fastify({ forceCloseConnections: true });
  server.get('/metrics', async (_request, reply) => {
    const all = AggregatorRegistry.aggregate(await Promise.all(registries.map((each) => each.getMetricsAsJSON())));
    return reply.type(all.contentType).send(await all.metrics());
  });
  return { url: `${await server.listen({ host, port })}/metrics`, stop: () => server.close() };
}
