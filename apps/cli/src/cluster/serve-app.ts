import { serveMetrics, startService, type AppDefinition, type ServiceConfig } from '@frontrow/service';
import type { Provider } from '@nestjs/common';
import { configFor, type Installation } from '../installation/installation';
import type { Lifetime } from '../process/lifetime';

export interface Address extends Pick<ServiceConfig, 'host' | 'port' | 'peers'> {
  metricsPort?: number;
}

/** Runs one copy of an app in this process. When `lifetime` ends, it drains before it stops. */
export async function serveApp(
  app: AppDefinition,
  installation: Installation,
  { host, port, peers, metricsPort }: Address,
  lifetime: Lifetime,
  substitutes?: Provider[],
): Promise<void> {
  const config = configFor(app, installation, { host, port, peers, background: true });
  const service = await lifetime.keep(startService(app, config, { substitutes }));
  if (metricsPort) await lifetime.keep(serveMetrics([service], host, metricsPort));
  lifetime.defer(() => service.drain());
}
