import { notFound, Refusal, unavailable } from '@frontrow/contracts';
import { capReached, passNeeded, seatTaken, type Hold, type HoldRequest } from '@frontrow/contracts/ticket';
import { derivedId } from '@frontrow/secrets';
import { Defence, type Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Passes } from '../admission/passes';
import { SeatHints } from '../seats/seat-hints';
import { ShowCopies } from '../shows/show-copies';
import { HoldHealth } from '../waiting-room/hold-health';
import { EarlierHolds } from './earlier-holds';
import { HoldGroups } from './hold-groups';
import { readWish } from './wish';

export interface HoldAttempt {
  accountId: string;
  showId: string;
  key: string;
  pass: unknown;
  request: HoldRequest;
  origin: Origin;
}

const MOST_CHOICES = 8;

/** The hot path. Most requests in a sale lose, so every check that needs no I/O comes first. */
@Injectable()
export class HoldSeats {
  constructor(
    private readonly shows: ShowCopies,
    private readonly passes: Passes,
    private readonly hints: SeatHints,
    private readonly defence: Defence,
    private readonly groups: HoldGroups,
    private readonly earlier: EarlierHolds,
    private readonly health: HoldHealth,
  ) {}

  async hold({ accountId, showId, key, pass, request, origin }: HoldAttempt): Promise<Hold | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const wish = readWish(copy, request);
    if (wish instanceof Refusal) return wish;
    const hint = this.hints.of(copy);
    await hint.keepFresh();
    const unlessRetry = async (refusal: Refusal): Promise<Hold | Refusal> =>
      (await this.earlier.find(derivedId(accountId, key), showId, hint, wish)) ?? refusal;

    const sale = copy.openSale(Date.now());
    if (sale instanceof Refusal) return unlessRetry(sale);
    if (wish.size > sale.maxPerAccount) return unlessRetry(capReached());
    if (wish.named.some((seat) => hint.isSomeoneElses(seat, accountId))) {
      return seatTaken({ seats: wish.named.filter((seat) => !hint.isFree(seat)) });
    }

    // After the hint, whose answer is public anyway: checking a signature costs more.
    if (!this.passes.admits(pass, accountId, sale.passScope)) return unlessRetry(passNeeded());
    const hopeless = wish.isForBest && (await this.groups.refuseHopeless(showId, hint, accountId, wish));
    if (hopeless) return hopeless;
    const stopped = await this.defence.screen('hold', origin, { accountId, saleId: sale.id });
    if (stopped) return stopped;

    const claim = { id: derivedId(accountId, key), accountId, wish, cap: sale.maxPerAccount };
    for (let choice = 0; choice < MOST_CHOICES; choice++) {
      const outcome = await this.health.watch(this.groups.submit(showId, hint, claim));
      if (outcome !== 'choose-again') return outcome;
      await hint.reread();
    }
    return unavailable();
  }
}
