import type { Refusal } from '@frontrow/contracts';
import { Database, type Transaction } from '@frontrow/database';
import { Idempotency } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

export type CreatingCall = Parameters<Idempotency['once']>[0];
type Work<T> = (tx: Transaction) => Promise<T | Refusal>;

/**
 * A show is composed from its tournament, teams, matches and sale, so two writers could each miss the other's change.
 * Writers are a few operators, and so simply take turns. Readers never wait. `work` must not call another app.
 */
@Injectable()
export class Catalogue {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
  ) {}

  change<T>(work: Work<T>): Promise<T | Refusal> {
    return this.database.transaction((tx) => this.inTurn(tx, work));
  }

  create<T>(call: CreatingCall, work: Work<T>): Promise<T | Refusal> {
    return this.idempotency.once(call, (tx) => this.inTurn(tx, work));
  }

  async takeTurn(tx: Transaction): Promise<void> {
    await tx.run('UPDATE catalogue_turn SET id = id');
  }

  private async inTurn<T>(tx: Transaction, work: Work<T>): Promise<T | Refusal> {
    await this.takeTurn(tx);
    return work(tx);
  }
}
