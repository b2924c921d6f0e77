import 'reflect-metadata';
import type { IncomingMessage, RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse, Refusal } from '@frontrow/contracts';
import { Keyring } from '@frontrow/secrets';
import { Module, type Provider, type Type } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Registry } from 'prom-client';
import { AccessTokens } from './access-tokens';
import { AppDefinition } from './app-definition';
import { ServiceConfig } from './config';
import { Copies, DRAIN_MS } from './copies';
import { MadeUpIds } from './defence/made-up-ids';
import { RiskMarks } from './defence/risk-marks';
import { VisitorLimits } from './defence/visitor-limits';
import { HealthController } from './health';
import { Callers } from './http/callers';
import { createFastify, FrameworkErrors } from './http/create-fastify';
import { RecentPolls } from './http/recent-polls';
import { Routes } from './http/routes';
import { Shedding } from './http/shedding';
import { Jobs } from './jobs';
import { Pushes } from './live/pushes';
import { Log } from './log';
import { Answers } from './monitoring/answers';
import { Spans } from './monitoring/spans';
import { Peers } from './peers';
import { Policy } from './policy';
import { RateLimits } from './rate-limits/rate-limits';
import { RedisLink } from './redis';

/** How long a stopping app waits for the requests that it has begun. */
const LAST_REQUESTS_MS = 10_000;

export interface StartOptions {
  /** Take the place of the app's own providers with the same token. */
  substitutes?: Provider[];
  logTo?: Writable;
  /** For a port that faces the public with no proxy to keep /internal from it. It then answers no health probe. */
  isPublic?: boolean;
  /** Jobs wait for this, so that they do not take peers that are still starting for an outage. */
  peersListening?: Promise<unknown>;
}

export interface RunningService {
  url: string;
  /** Takes over a request that arrived at another port of this process. */
  handle: RequestListener;
  /** The same for a WebSocket handshake. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  get<T>(provider: Type<T>): T;
  /** Goes on serving, but says "not ready" until callers have turned to other copies. Call `stop` after it. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

/** Starts one app. Nothing here is process-wide, so any number of apps can share a process. */
export async function startService<Config extends ServiceConfig>(
  definition: AppDefinition<Config>,
  unchecked: Config,
  { substitutes = [], logTo, isPublic, peersListening = Promise.resolve() }: StartOptions = {},
): Promise<RunningService> {
  const config = parse(definition.config, unchecked);
  if (config instanceof Refusal) throw new Error(`Bad configuration for ${definition.name}: ${config.problem.detail}`);
  const log = new Log(definition.name, config.logLevel, logTo);
  const registry = new Registry();
  registry.setDefaultLabels({ app: definition.name });

  @Module({
    imports: [DiscoveryModule],
    controllers: [
      ...(isPublic ? [] : [HealthController]),
      ...definition.features.flatMap(({ controllers = [] }) => controllers),
    ],
    providers: [
      { provide: AppDefinition, useValue: definition },
      { provide: ServiceConfig, useValue: config },
      { provide: definition.config, useValue: config },
      { provide: Log, useValue: log },
      { provide: Keyring, useValue: new Keyring(config.masterKeys) },
      { provide: Registry, useValue: registry },
      ...[AccessTokens, Answers, Callers, Copies, Jobs, Peers, Policy, Pushes, RateLimits, RedisLink, Spans],
      ...[MadeUpIds, RiskMarks, Routes, Shedding, VisitorLimits],
      ...definition.features.flatMap(({ providers = [] }) => providers),
      ...substitutes,
    ],
  })
  class AppModule {}

  const server = createFastify(config);
  // No app has Express middleware, whose runner every request would otherwise pass through.
  const adapter = new FastifyAdapter(Object.assign(server, { skipMiddie: true }) as never);
  const options = { logger: false, bodyParser: false, abortOnError: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>(AppModule, adapter, options);
  try {
    server.decorate('answers', app.get<Answers>(Answers));
    server.decorate('recentPolls', new RecentPolls(server.answers));
    const handle: RequestListener = (request, response) => {
      if (!server.recentPolls.answer(request, response)) server.routing(request, response);
    };
    server.server.removeAllListeners('request').on('request', handle);
    app.useGlobalFilters(new FrameworkErrors(log)).get(Routes).mountOn(server);
    for (const feature of definition.features) await feature.setUp?.(app);
    const policy = app.get(Policy);
    // If `user` is away, the app starts unready and goes on asking.
    const followPolicy = (): Promise<void> => policy.follow().catch(() => undefined);
    await followPolicy();
    await app.listen(config.port, config.host);

    const { port } = server.server.address() as AddressInfo;
    const url = `http://${['0.0.0.0', '::'].includes(config.host) ? '127.0.0.1' : config.host}:${port}`;
    // An app can always reach itself. In one box this is also how the others learn its port.
    config.peers[definition.name] ??= [url];
    if (!policy.isKnown) await followPolicy();
    if (config.background) await app.startAllMicroservices();
    void peersListening.then(() => app.get(Jobs).start());
    return {
      url,
      handle,
      upgrade: (...handshake) => void server.server.emit('upgrade', ...handshake),
      get: (provider) => app.get(provider),
      async drain() {
        app.get(HealthController).isDraining = true;
        // A load balancer chooses a copy for each connection, so kept ones must end for their callers to move.
        server.server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
        await sleep(DRAIN_MS);
      },
      async stop() {
        const cutOff = setTimeout(() => server.server.closeAllConnections(), LAST_REQUESTS_MS);
        await app.close().finally(() => clearTimeout(cutOff));
      },
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}
