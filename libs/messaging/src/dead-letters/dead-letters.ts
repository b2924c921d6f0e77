import { readPage, type Page, type PageQuery } from '@frontrow/contracts';
import {
  listOwnDeadLetters,
  replayOwnDeadLetters,
  type DeadLetter,
  type DeadLettersReplayed,
} from '@frontrow/contracts/messaging';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller, Injectable } from '@nestjs/common';

/** The parked messages that are no longer tried by themselves. */
@Injectable()
export class DeadLetters {
  constructor(private readonly database: Database) {}

  list(query: PageQuery): Promise<Page<DeadLetter>> {
    const [id = '', handler = ''] = (query.after ?? '').split(' ');
    const sql = `SELECT message, handler, attempts, lastError FROM parked_message
      WHERE retryAt IS NULL AND (id > ? OR (id = ? AND handler > ?)) ORDER BY id, handler LIMIT ?`;
    return readPage(
      query,
      (take) => this.database.rows<DeadLetter>(sql, [id, id, handler, take]),
      (letter) => `${letter.message.id} ${letter.handler}`,
    );
  }

  /** Each gets a full round of attempts again. */
  replay(messageId?: string): Promise<number> {
    const sql = 'UPDATE parked_message SET attempts = 0, retryAt = ? WHERE retryAt IS NULL AND id = COALESCE(?, id)';
    return this.database.run(sql, [new Date(), messageId ?? null]);
  }
}

@Controller()
export class DeadLettersController {
  constructor(private readonly deadLetters: DeadLetters) {}

  @Serve(listOwnDeadLetters)
  list({ query }: Call<typeof listOwnDeadLetters>): Promise<Page<DeadLetter>> {
    return this.deadLetters.list(query);
  }

  @Serve(replayOwnDeadLetters)
  async replay({ body }: Call<typeof replayOwnDeadLetters>): Promise<DeadLettersReplayed> {
    return { count: await this.deadLetters.replay(body.messageId) };
  }
}
