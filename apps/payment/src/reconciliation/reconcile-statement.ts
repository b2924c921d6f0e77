import type { ChannelName, StatementChoice } from '@frontrow/contracts/payment';
import { Database, inBatches, type Transaction } from '@frontrow/database';
import type { TableSource } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { startOf } from '../beijing-days';
import { Differences } from '../differences/differences';
import { postEntries, type Posting } from '../ledger/post-entries';
import { AskChannel } from '../payments/ask-channel';
import { readStatement } from '../statements/read-statement';
import { findingsAmong, judgeDoubts, type Suspicion } from './judge-doubts';
import { matchStatement, type Matching } from './match-statement';
import { findMovements, readDayBook, type OurMovement } from './our-records';

interface Reading {
  /** Without one, the channel says that the day had no business. */
  file?: TableSource;
  uploaded: boolean;
  signal?: AbortSignal;
}

/** Matches a statement both ways. Nothing is kept until its totals have been checked, and then all at once. */
@Injectable()
export class ReconcileStatement {
  constructor(
    private readonly database: Database,
    private readonly askChannel: AskChannel,
    private readonly differences: Differences,
  ) {}

  /** Days of one channel explain each other, so they take turns. False if another run would not give way. */
  async inTurn(channel: ChannelName, waitSeconds: number, work: () => Promise<void>): Promise<boolean> {
    const done = this.database.exclusively(`statements:${channel}`, () => work().then(() => true), waitSeconds);
    return (await done) ?? false;
  }

  /** Call it `inTurn`. A file at fault throws a `SheetError`. */
  async run(statement: StatementChoice, { file, uploaded, signal }: Reading): Promise<void> {
    const { channel, day } = statement;
    const book = await readDayBook(this.database, channel, day);
    const matching = await matchStatement(statement, book, file ? readStatement(file) : [], signal);
    const suspicions = judgeDoubts(statement, matching, await this.lookUp(channel, [...matching.doubts.keys()]));

    await this.database.transaction(async (tx) => {
      const feeFen = [...matching.costsFen.values()].reduce((sum, fen) => sum + fen, 0);
      await tx.run('REPLACE INTO statement (channel, day, reconciledAt, uploaded, totals) VALUES (?)', [
        [channel, day, new Date(), uploaded, JSON.stringify({ ...matching.totals, feeFen })],
      ]);
      await tx.run('DELETE FROM statement_suspicion WHERE channel = ? AND day = ?', [channel, day]);
      for (const batch of inBatches(suspicions)) {
        const rows = batch.map((suspicion) => [channel, day, suspicion.id, JSON.stringify(suspicion)]);
        await tx.run('INSERT INTO statement_suspicion VALUES ?', [rows]);
      }
      await this.weighAllDays(tx, channel);
      // Last, because from here to the commit it shares the ledger's lock.
      await postCosts(tx, statement, matching);
    });
  }

  /** A payment that we never heard of is asked about first. Once captured, it becomes tickets or a refund. */
  private async lookUp(channel: ChannelName, numbers: string[]): Promise<Map<string, OurMovement>> {
    const found = await findMovements(this.database, channel, numbers);
    const unheard = [...found.values()].filter(({ round, at }) => round === 0 && !at);
    for (const { id } of unheard) await this.askChannel.query({ id, channel });
    return unheard.length > 0 ? findMovements(this.database, channel, numbers) : found;
  }

  private async weighAllDays(tx: Transaction, channel: ChannelName): Promise<void> {
    const days = await tx.rows<{ day: string }>(
      'SELECT day FROM statement WHERE channel = ? AND reconciledAt IS NOT NULL',
      [channel],
    );
    const rows = await tx.rows<{ text: string }>('SELECT text FROM statement_suspicion WHERE channel = ?', [channel]);
    const suspicions = rows.map(({ text }) => JSON.parse(text) as Suspicion);
    await this.differences.record(tx, channel, findingsAmong(suspicions, new Set(days.map(({ day }) => day))));
  }
}

/** Posts only what differs from the last reading of this day. */
async function postCosts(tx: Transaction, { channel, day }: StatementChoice, { costsFen }: Matching): Promise<void> {
  const posted = await tx.rows<{ showId: string; costFen: number }>(
    'SELECT showId, costFen FROM statement_cost WHERE channel = ? AND day = ?',
    [channel, day],
  );
  const changes = new Map(costsFen);
  for (const { showId, costFen } of posted) changes.set(showId, (changes.get(showId) ?? 0) - costFen);
  const source = { sourceId: `${channel}/${day}`, occurredAt: startOf(day) };
  const postings = [...changes].map(([showId, amountFen]): Posting => {
    return { ...source, kind: 'channel_fee', debit: 'channel_fees', credit: channel, amountFen, showId };
  });
  await postEntries(tx, postings);
  const rows = [...changes.keys()].map((showId) => [channel, day, showId, costsFen.get(showId) ?? 0]);
  if (rows.length > 0) await tx.run('REPLACE INTO statement_cost VALUES ?', [rows]);
}
