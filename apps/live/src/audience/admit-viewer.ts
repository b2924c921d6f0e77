import proxyAddress from '@fastify/proxy-addr';
import { Refusal } from '@frontrow/contracts';
import type { StreamQuery } from '@frontrow/contracts/live';
import { Callers, Policy, RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Rooms, type Watch } from '../rooms/rooms';
import type { Identity } from './viewer';

export interface Admitted {
  identity: Identity;
  watches: Watch[];
}

@Injectable()
export class AdmitViewer {
  private venues = { networks: [] as string[], include: proxyAddress.compile([]) };

  constructor(
    private readonly policy: Policy,
    private readonly limits: RateLimits,
    private readonly callers: Callers,
    private readonly rooms: Rooms,
  ) {}

  async admit({ device, page, watch }: StreamQuery, ip: string, authorization?: string): Promise<Admitted | Refusal> {
    if (!this.isAtVenue(ip)) {
      const refusal = await this.limits.refuseOver(this.policy.settings.liveConnectsPerSecond, 'live', ip, 1000);
      if (refusal) return refusal;
    }
    // Watching needs no account, so a token that has run out only costs its nudges.
    const caller = authorization ? this.callers.admit('fan', authorization, false) : undefined;
    const fan = !(caller instanceof Refusal) && caller?.kind === 'fan' ? caller : undefined;
    return { identity: { device, page, fan }, watches: await this.rooms.watched(watch) };
  }

  /** A whole arena can sit behind one address. */
  private isAtVenue(ip: string): boolean {
    const networks = this.policy.settings.venueNetworks;
    if (networks !== this.venues.networks) this.venues = { networks, include: proxyAddress.compile(networks) };
    return this.venues.include(ip, 0);
  }
}
