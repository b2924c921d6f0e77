import 'reflect-metadata';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Writable } from 'node:stream';
import { parse, Refusal } from '@frontrow/contracts';
import { Keyring } from '@frontrow/secrets';
import { Module, type Provider, type Type } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Registry } from 'prom-client';
import { AccessTokens } from './access-tokens';
import { AppDefinition } from './app-definition';
import { ServiceConfig } from './config';
import { HealthController } from './health';
import { Callers } from './http/callers';
import { createFastify, guardRoutes } from './http/create-fastify';
import { Jobs } from './jobs';
import { Log } from './log';
import { Peers } from './peers';
import { Policy } from './policy';
import { RateLimits } from './rate-limits/rate-limits';
import { RedisLink } from './redis';

export interface StartOptions {
  /** Take the place of the app's own providers with the same token. */
  substitutes?: Provider[];
  logTo?: Writable;
}

export interface RunningService {
  url: string;
  /** Takes over a request that arrived at another port of this process. */
  handle: RequestListener;
  get<T>(provider: Type<T>): T;
  stop(): Promise<void>;
}

/** Starts one app. Nothing here is process-wide, so any number of apps can share a process. */
export async function startService<Config extends ServiceConfig>(
  definition: AppDefinition<Config>,
  unchecked: Config,
  { substitutes = [], logTo }: StartOptions = {},
): Promise<RunningService> {
  const config = parse(definition.config, unchecked);
  if (config instanceof Refusal) throw new Error(`Bad configuration for ${definition.name}: ${config.problem.detail}`);
  const log = new Log(definition.name, config.logLevel, logTo);

  @Module({
    imports: [DiscoveryModule],
    controllers: [HealthController, ...definition.features.flatMap(({ controllers = [] }) => controllers)],
    providers: [
      { provide: AppDefinition, useValue: definition },
      { provide: ServiceConfig, useValue: config },
      { provide: definition.config, useValue: config },
      { provide: Log, useValue: log },
      { provide: Keyring, useValue: new Keyring(config.masterKeys) },
      { provide: Registry, useValue: new Registry() },
      ...[AccessTokens, Callers, Jobs, Peers, Policy, RateLimits, RedisLink],
      ...definition.features.flatMap(({ providers = [] }) => providers),
      ...substitutes,
    ],
  })
  class AppModule {}

  const server = createFastify(config, log);
  const adapter = new FastifyAdapter(server as never);
  const options = { logger: false, bodyParser: false, abortOnError: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>(AppModule, adapter, options);
  try {
    guardRoutes(app, server, log);
    for (const feature of definition.features) await feature.setUp?.(app);
    await app.listen(config.port, config.host);

    const { port } = server.server.address() as AddressInfo;
    const url = `http://${['0.0.0.0', '::'].includes(config.host) ? '127.0.0.1' : config.host}:${port}`;
    // An app can always reach itself. In one box this is also how the others learn its port.
    config.peers[definition.name] ??= [url];
    // If `user` is away, the app starts unready and goes on asking.
    await app
      .get(Policy)
      .follow()
      .catch(() => undefined);
    if (config.background) await app.startAllMicroservices();
    app.get(Jobs).start();
    return { url, handle: server.routing, get: (provider) => app.get(provider), stop: () => app.close() };
  } catch (error) {
    await app.close();
    throw error;
  }
}
