import { defaultSettings, readPolicy, type Settings } from '@frontrow/contracts/user';
import { Injectable } from '@nestjs/common';
import { RestrictionCopy } from './defence/restriction-copy';
import { Job } from './jobs';
import { Peers } from './peers';

const FOLLOW_EVERY_MS = 700;
const FRESH_FOR_MS = 5000;

/** This instance's copy of the settings, revocations and restrictions that `user` keeps. */
@Injectable()
export class Policy {
  settings: Settings = defaultSettings;
  readonly restrictions = new RestrictionCopy();
  /** Session ids, each with the time after which none of its tokens is valid anyway. */
  private readonly revoked = new Map<string, number>();
  private cursor?: string;
  private heardAt = 0;

  constructor(private readonly peers: Peers) {}

  get isKnown(): boolean {
    return this.heardAt > 0;
  }

  get isFresh(): boolean {
    return Date.now() - this.heardAt < FRESH_FOR_MS;
  }

  isRevoked(sessionId: string): boolean {
    return this.revoked.has(sessionId);
  }

  @Job({ everyMs: FOLLOW_EVERY_MS, onEveryInstance: true })
  async follow(): Promise<void> {
    const query = { since: this.cursor, restrictionsAfter: this.restrictions.version };
    const policy = await this.peers.expect(readPolicy, { query, deadlineMs: 2000 });
    this.settings = { ...defaultSettings, ...policy.settings };
    this.cursor = policy.cursor;
    this.heardAt = Date.now();
    for (const { sessionId, until } of policy.revocations) this.revoked.set(sessionId, Date.parse(until));
    for (const [sessionId, until] of this.revoked) if (until < this.heardAt) this.revoked.delete(sessionId);
    this.restrictions.apply(policy.restrictions);
    if (policy.restrictions.more) await this.follow();
  }
}
