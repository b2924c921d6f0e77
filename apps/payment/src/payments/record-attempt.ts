import { keyReused, type Refusal } from '@frontrow/contracts';
import { alreadyPaid, tooManyAttempts, type PaymentOrder } from '@frontrow/contracts/payment';
import { Database, Grouper, orRaceLost, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { FIRST_ASK_MS } from './follow-attempts';
import type { Attempt } from './payment.entity';

const MOST_ATTEMPTS_PER_ORDER = 10;

type NewAttempt = PaymentOrder & { id: string };
type Sibling = Pick<Attempt, 'id' | 'orderId' | 'channel' | 'amountFen' | 'status'>;

/** An attempt is on record before its channel or its fan hears of it, so no money can come for an unknown one. */
@Injectable()
export class RecordAttempt {
  private readonly writes = new Grouper<NewAttempt, Refusal | undefined>((attempts) =>
    this.database.transaction((tx) => this.write(tx, attempts)),
  );

  constructor(private readonly database: Database) {}

  run(attempt: NewAttempt): Promise<Refusal | undefined> {
    return this.writes.submit(attempt);
  }

  private async write(tx: Transaction, attempts: NewAttempt[]): Promise<(Refusal | undefined)[]> {
    const known = await tx.rows<Sibling>(
      'SELECT id, orderId, channel, amountFen, status FROM payment WHERE orderId IN (?) OR id IN (?)',
      [attempts.map(({ orderId }) => orderId), attempts.map(({ id }) => id)],
    );
    const now = Date.now();
    const rows: unknown[][] = [];
    const answers = attempts.map(({ id, orderId, accountId, showId, amountFen, expiresAt, choice: { channel } }) => {
      const siblings = known.filter((other) => other.orderId === orderId);
      if (siblings.some(({ status }) => status === 'captured')) return alreadyPaid();
      const first = known.find((other) => other.id === id);
      if (first) {
        const isSame = first.orderId === orderId && first.channel === channel && first.amountFen === amountFen;
        return isSame ? undefined : keyReused();
      }
      if (siblings.length >= MOST_ATTEMPTS_PER_ORDER) return tooManyAttempts();
      known.push({ id, orderId, channel, amountFen, status: 'started' });
      const times = [new Date(now), new Date(expiresAt), new Date(now + FIRST_ASK_MS)];
      rows.push([id, orderId, siblings.length + 1, accountId, showId, channel, amountFen, 'started', ...times]);
      return undefined;
    });
    const insert = `INSERT INTO payment
      (id, orderId, ordinal, accountId, showId, channel, amountFen, status, createdAt, expiresAt, askAt) VALUES ?`;
    // The key on order and ordinal keeps the bound when two instances count at once.
    if (rows.length > 0) await orRaceLost(tx.run(insert, [rows]));
    return answers;
  }
}
