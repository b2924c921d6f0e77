import { unavailable, type Refusal } from '@frontrow/contracts';
import { Injectable } from '@nestjs/common';
import { Policy } from '../policy';

/**
 * Bounds the fans' requests that an instance has in hand. More would only make each wait longer, and payment callbacks
 * and other apps' calls, which are never shed, would wait behind them all.
 */
@Injectable()
export class Shedding {
  private inHand = 0;

  constructor(private readonly policy: Policy) {}

  async unlessFull<Answer>(work: () => Answer): Promise<Awaited<Answer> | Refusal> {
    if (this.inHand >= this.policy.settings.fanRequestsInHand) return unavailable();
    this.inHand++;
    try {
      return await work();
    } finally {
      this.inHand--;
    }
  }
}
