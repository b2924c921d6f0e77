import { EventEmitter, once } from 'node:events';
import type { Writable } from 'node:stream';
import type { AppName } from '@frontrow/contracts';
import { gatewayApp, Upgrades, Upstreams } from '@frontrow/gateway';
import { startService, type AppDefinition, type RunningService, type ServiceConfig } from '@frontrow/service';
import type { Provider } from '@nestjs/common';
import { apps } from '../installation/apps';
import { configFor, type Installation } from '../installation/installation';

export interface BoxOptions {
  /** The public port. */
  host: string;
  port: number;
  background?: boolean;
  substitutes?: Partial<Record<AppName, Provider[]>>;
  logTo?: Writable;
}

export interface Box {
  url: string;
  peers: ServiceConfig['peers'];
  services: RunningService[];
  service(app: AppName): RunningService;
  stop(): Promise<void>;
}

/** Every app in this process. They still call each other over HTTP, on private loopback ports. */
export async function startBox(installation: Installation, options: BoxOptions): Promise<Box> {
  const { background = true, substitutes = {}, logTo } = options;
  const peers: ServiceConfig['peers'] = {};
  const running = new Map<AppName, RunningService>();
  const progress = new EventEmitter();
  const peersListening = once(progress, 'listening');

  const start = async (app: AppDefinition, host: string, port: number, own: Provider[] = []): Promise<void> => {
    const config = configFor(app, installation, { host, port, peers, background });
    running.set(
      app.name,
      await startService(app, config, {
        substitutes: [...own, ...(substitutes[app.name] ?? [])],
        logTo,
        isPublic: app === gatewayApp,
        peersListening,
      }),
    );
  };
  const service = (app: AppName): RunningService => {
    const found = running.get(app);
    if (!found) throw new Error(`${app} is not running in this box.`);
    return found;
  };
  const stop = async (): Promise<void> => {
    for (const each of [...running.values()].reverse()) await each.stop();
  };

  try {
    for (const app of apps) await start(app, '127.0.0.1', 0);
    const inProcess: Upstreams = { forward: (app, request, response) => service(app).handle(request, response) };
    const upgrades: Upgrades = { filesPerConnection: 1, forward: service('live').upgrade };
    await start(gatewayApp, options.host, options.port, [
      { provide: Upstreams, useValue: inProcess },
      { provide: Upgrades, useValue: upgrades },
    ]);
  } catch (error) {
    await stop();
    throw error;
  }
  progress.emit('listening');
  return { url: service('gateway').url, peers, services: [...running.values()], service, stop };
}
