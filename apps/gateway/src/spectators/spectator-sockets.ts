import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import { filesForSpectators, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Upgrades } from './upgrades';

/** Half way from the spectators' share to the limit itself. */
const CROWDED = 1.125;

/**
 * The connections that have asked `live` for anything. They stay open for hours, polls included, so they get only a
 * share of the process's files: a payment callback must always find one free.
 */
@Injectable()
export class SpectatorSockets {
  private readonly sockets = new Set<Duplex>();
  private readonly forget: (this: Duplex) => void;
  private files = 0;

  constructor(
    private readonly upgrades: Upgrades,
    private readonly http: HttpAdapterHost,
  ) {
    const { sockets } = this;
    // One listener for all, to spare a closure for each.
    this.forget = function () {
      sockets.delete(this);
    };
  }

  async onModuleInit(): Promise<void> {
    this.files = await filesForSpectators();
  }

  admit(socket: Duplex): boolean {
    if (this.sockets.has(socket)) return true;
    if (this.sockets.size * this.upgrades.filesPerConnection >= this.files) return false;
    this.sockets.add(socket.on('close', this.forget));
    return true;
  }

  /** Spectators load pages too, and their browsers keep those connections for later. */
  @Job({ everyMs: 250, onEveryInstance: true })
  async closeIdleWhenCrowded(): Promise<void> {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    const connections = await promisify(server.getConnections.bind(server))();
    const files = connections + this.sockets.size * (this.upgrades.filesPerConnection - 1);
    if (files > this.files * CROWDED) server.closeIdleConnections();
  }

  /** The server waits for its connections to end, and these never would. */
  beforeApplicationShutdown(): void {
    this.files = 0;
    for (const socket of this.sockets) socket.destroy();
  }
}
