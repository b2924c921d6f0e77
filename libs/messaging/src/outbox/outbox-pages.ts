import { topics, type AppName, type DomainApp } from '@frontrow/contracts';
import { readOutbox, type Message, type OutboxPage, type OutboxQuery } from '@frontrow/contracts/messaging';
import { Database } from '@frontrow/database';
import { firstIdAt } from '@frontrow/secrets';
import { AppDefinition, Job, Policy, Serve, type Call } from '@frontrow/service';
import { Controller, Injectable } from '@nestjs/common';

const PAGE = 500;
const KEPT_FOR_MS = 3_600_000;

export function consumersOf(app: AppName): DomainApp[] {
  const own = Object.values(topics).filter(({ producer }) => producer === app);
  return [...new Set(own.flatMap(({ consumers }): readonly DomainApp[] => consumers))];
}

/**
 * Serves the outbox to sweeping consumers.
 * Insert order is not commit order, so a cursor over `seq` could pass a row that commits later.
 * Cursors follow `position` instead, which a row is given only after it has been seen committed.
 */
@Injectable()
export class OutboxPages {
  constructor(
    private readonly app: AppDefinition,
    private readonly database: Database,
    private readonly policy: Policy,
  ) {}

  async read({ consumer, after, types = [] }: OutboxQuery): Promise<OutboxPage> {
    await this.givePositions();
    const rows = await this.database.rows<{ position: number; message: Message }>(
      'SELECT position, message FROM outbox WHERE position > ? ORDER BY position LIMIT ?',
      [after, PAGE],
    );
    await this.database.run(
      'INSERT INTO outbox_reader VALUES (?, ?) ON DUPLICATE KEY UPDATE position = VALUES(position)',
      [consumer, after],
    );
    return {
      messages: rows.map(({ message }) => message).filter(({ type }) => types.includes(type)),
      position: rows.at(-1)?.position ?? after,
    };
  }

  private async givePositions(): Promise<void> {
    const due = 'SELECT seq FROM outbox WHERE position IS NULL AND createdAt <= ? ORDER BY seq LIMIT ?';
    const before = new Date(Date.now() - this.policy.settings.sweepDelayMs);
    if (!(await this.database.row(due, [before, 1]))) return;

    await this.database.transaction(async (tx) => {
      const head = await tx.row<{ position: number }>('SELECT position FROM outbox_head FOR UPDATE');
      const seqs = (await tx.rows<{ seq: number }>(due, [before, PAGE])).map(({ seq }) => seq);
      if (!head || seqs.length === 0) return;
      const shift = head.position + 1 - Math.min(...seqs);
      await tx.run('UPDATE outbox SET position = seq + ? WHERE seq IN (?)', [shift, seqs]);
      await tx.run('UPDATE outbox_head SET position = ?', [Math.max(...seqs) + shift]);
    });
  }

  @Job({ everyMs: 60_000 })
  async prune(): Promise<void> {
    const readers = await this.database.rows<{ consumer: DomainApp; position: number }>('SELECT * FROM outbox_reader');
    const positions = consumersOf(this.app.name).map(
      (name) => readers.find(({ consumer }) => consumer === name)?.position ?? 0,
    );
    if (positions.length === 0) return;
    // An id begins with its time and has an index, so this does not read the rows that stay.
    const oldest = firstIdAt(new Date(Date.now() - KEPT_FOR_MS));
    await this.database.prune('outbox', 'id < ? AND position <= ?', [oldest, Math.min(...positions)]);
  }
}

@Controller()
export class OutboxController {
  constructor(private readonly pages: OutboxPages) {}

  @Serve(readOutbox)
  read({ body }: Call<typeof readOutbox>): Promise<OutboxPage> {
    return this.pages.read(body);
  }
}
