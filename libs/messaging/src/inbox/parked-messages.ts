import type { Message } from '@frontrow/contracts/messaging';
import { Database, isOutage } from '@frontrow/database';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

/** A message overtook one that it depends on. It is tried again later, like any failure, but without an alarm. */
export class TooEarly extends Error {}

const MOST_ATTEMPTS = 20;
const LONGEST_PAUSE_MS = 15_000;

/**
 * Failed messages wait here, in MySQL, so that retries and dead letters work alike on every broker.
 * An outage never makes a dead letter: nothing is wrong with the message.
 */
@Injectable()
export class ParkedMessages {
  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  async park(message: Message, handler: string, error: unknown): Promise<void> {
    const before = await this.database.row<{ attempts: number }>(
      'SELECT attempts FROM parked_message WHERE id = ? AND handler = ?',
      [message.id, handler],
    );
    const attempts = (before?.attempts ?? 0) + (isOutage(error) ? 0 : 1);
    const isDead = attempts >= MOST_ATTEMPTS;
    const retryAt = isDead ? null : new Date(Date.now() + Math.min(250 * 2 ** attempts, LONGEST_PAUSE_MS));
    await this.database.run('REPLACE INTO parked_message VALUES (?)', [
      [message.id, handler, JSON.stringify(message), attempts, String(error).slice(0, 500), retryAt],
    ]);

    const facts = { messageId: message.id, handler, attempts, error };
    if (isDead) this.log.error('A message is now a dead letter', facts);
    else if (error instanceof TooEarly || isOutage(error)) this.log.debug('A message will be tried again', facts);
    else this.log.warn('A message failed and will be tried again', facts);
  }

  due(): Promise<{ message: Message; handler: string }[]> {
    const sql = 'SELECT message, handler FROM parked_message WHERE retryAt <= ? ORDER BY retryAt LIMIT 500';
    return this.database.rows(sql, [new Date()]);
  }

  async remove(message: Message, handler: string): Promise<void> {
    await this.database.run('DELETE FROM parked_message WHERE id = ? AND handler = ?', [message.id, handler]);
  }
}
