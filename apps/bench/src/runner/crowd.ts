import { randomUUID } from 'node:crypto';
import type { ShowSetup } from '@frontrow/contracts/match';
import { PASS_HEADER, type HoldRequest } from '@frontrow/contracts/ticket';
import { Keyring } from '@frontrow/secrets';
import { Passes } from '@frontrow/ticket/admission/passes';
import type { Arena } from './arena';
import type { Request } from './load';

const PASS_TTL_MS = 3_600_000;

/** Fans who have signed in and been admitted, each from another address. */
export class Crowd {
  private readonly passes: Passes;
  private fans = 0;

  constructor(private readonly arena: Arena) {
    this.passes = new Passes(new Keyring(arena.installation.masterKeys));
  }

  /** The headers of one more fan. */
  newFan({ saleId }: ShowSetup, accountId?: string): Record<string, string> {
    const { id, token } = this.arena.actors.fan(accountId);
    const fan = this.fans++;
    return {
      authorization: `Bearer ${token}`,
      [PASS_HEADER]: this.passes.issue(id, saleId ?? '', new Date(Date.now() + PASS_TTL_MS)).pass,
      'x-forwarded-for': `10.${(fan >> 16) & 255}.${(fan >> 8) & 255}.${fan & 255}`,
    };
  }

  newHold(show: ShowSetup, body: HoldRequest): Request {
    const headers = { ...this.newFan(show), 'idempotency-key': randomUUID() };
    return { path: `/api/shows/${show.id}/holds`, headers, body };
  }
}

/** Every pair of neighbours among `seats` seats, in no order. */
export function shuffledPairs(seats: number): number[][] {
  const pairs = Array.from({ length: Math.floor(seats / 2) }, (_, pair) => ({ pair, rank: Math.random() }));
  return pairs.sort((a, b) => a.rank - b.rank).map(({ pair }) => [2 * pair, 2 * pair + 1]);
}
