import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { AppDefinition } from './app-definition';
import { ServiceConfig } from './config';
import { Log } from './log';
import { markedMethods } from './marked-methods';
import { RedisLink } from './redis';
import { inTrace } from './trace';

export interface Schedule {
  everyMs: number;
  /** For work on this instance's own memory. Otherwise instances take turns. */
  onEveryInstance?: boolean;
}

/**
 * Runs a provider's method again and again. It is given a signal that aborts at shutdown.
 * Turns are agreed through Redis, and without Redis every instance runs it, so running twice must be harmless.
 */
export const Job = DiscoveryService.createDecorator<Schedule>();

type Work = (signal: AbortSignal) => Promise<void>;

@Injectable()
export class Jobs {
  private readonly stopping = new AbortController();
  private readonly loops: Promise<void>[] = [];

  constructor(
    private readonly app: AppDefinition,
    private readonly config: ServiceConfig,
    private readonly discovery: DiscoveryService,
    private readonly redis: RedisLink,
    private readonly log: Log,
  ) {}

  start(): void {
    setMaxListeners(0, this.stopping.signal);
    const jobs = markedMethods<Schedule, AbortSignal, Promise<void>>(this.discovery.getProviders(), Job);
    for (const { name, mark: schedule, call } of jobs) {
      if (!this.config.background && !schedule.onEveryInstance) continue;
      this.loops.push(this.loop(`${this.app.name}:${name}`, schedule, call));
    }
  }

  private async loop(job: string, { everyMs, onEveryInstance }: Schedule, work: Work): Promise<void> {
    const { signal } = this.stopping;
    let failing = false;
    // The first run comes soon, so that a long interval is not put off for ever by restarts.
    let pauseMs = Math.random() * Math.min(everyMs, 10_000);
    while (await sleep(pauseMs, true, { signal }).catch(() => false)) {
      pauseMs = everyMs;
      if (!onEveryInstance && !(await this.takeTurn(job, everyMs))) continue;
      try {
        await inTrace({}, () => work(signal));
        failing = false;
      } catch (error) {
        if (!isOutage(error)) this.log.error('Job failed', { job, error });
        else if (!failing && !signal.aborted) this.log.warn('Job is waiting out an outage', { job, error });
        failing = true;
      }
    }
  }

  private takeTurn(job: string, everyMs: number): Promise<boolean> {
    const lease = this.redis.client.set(this.redis.key(`job:${job}`), '', 'PX', Math.ceil(everyMs * 0.9), 'NX');
    return lease.then(Boolean, () => true);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }
}
