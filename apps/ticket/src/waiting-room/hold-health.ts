import { Database } from '@frontrow/database';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const SLOW_MS = 1000;
const LEAST_BAD_HOLDS = 5;
const MOST_BAD_SHARE = 0.2;
const LEAST_HEALTH = 0.05;

/** An instance whose holds are slow or failing halves every queue's rate. `CallFans` lets it recover little by little. */
@Injectable()
export class HoldHealth {
  private tally = { all: 0, bad: 0 };

  constructor(private readonly database: Database) {}

  async watch<Outcome>(write: Promise<Outcome>): Promise<Outcome> {
    const slowAt = Date.now() + SLOW_MS;
    let isGood = false;
    try {
      const outcome = await write;
      isGood = Date.now() < slowAt;
      return outcome;
    } finally {
      this.tally.all++;
      if (!isGood) this.tally.bad++;
    }
  }

  @Job({ everyMs: 1000, onEveryInstance: true })
  async report(): Promise<void> {
    const { all, bad } = this.tally;
    this.tally = { all: 0, bad: 0 };
    if (bad < LEAST_BAD_HOLDS || bad <= all * MOST_BAD_SHARE) return;
    await this.database.run(
      'UPDATE waiting_room SET health = GREATEST(?, health / 2) WHERE closesAt > ? AND shuffled IS NOT NULL',
      [LEAST_HEALTH, new Date()],
    );
  }
}
