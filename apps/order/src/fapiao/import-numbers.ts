import type { Refusal } from '@frontrow/contracts';
import { fapiaoFileUnreadable, type FapiaoFault, type FapiaoImport } from '@frontrow/contracts/order';
import { Database, inBatches, orRaceLost, type Transaction } from '@frontrow/database';
import { SheetError } from '@frontrow/sheets';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { fapiaoLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { FapiaoRow } from './fapiao-row';
import { readFapiaoNumbers, type FapiaoNumbers, type NumberedRequest } from './read-fapiao-numbers';

type Known = Pick<FapiaoRow, 'id' | 'status' | 'number'>;

@Injectable()
export class ImportNumbers {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
  ) {}

  async run(file: Buffer): Promise<FapiaoImport | Refusal> {
    try {
      const numbers = await readFapiaoNumbers(file);
      return await this.database.transaction((tx) => this.record(tx, numbers));
    } catch (error) {
      if (error instanceof SheetError) return fapiaoFileUnreadable({ detail: error.words, subjects: [error.code] });
      throw error;
    }
  }

  private async record(tx: Transaction, { rows, blanks, faults: misread }: FapiaoNumbers): Promise<FapiaoImport> {
    const { fresh, faults: conflicts } = judge(rows, await lockKnown(tx, rows));
    const faults = conflicts.concat(misread).sort((a, b) => a.row - b.row);
    if (faults.length > 0) return { recorded: 0, toReverse: 0, skipped: 0, faults };

    for (const batch of inBatches(fresh)) {
      const set = { number: new PerRow('id', new Map(batch.map(({ id, number }) => [id, number]))) };
      const change = { where: { id: batch.map(({ id }) => id) }, set };
      // In this order, because `flag` would also take those that `issue` has just moved.
      await orRaceLost(this.transitions.apply(tx, fapiaoLifecycle, 'flag', change));
      await orRaceLost(this.transitions.apply(tx, fapiaoLifecycle, 'issue', change));
    }
    const toReverse = fresh.filter(({ status }) => status === 'withdrawn').length;
    return { recorded: fresh.length, toReverse, skipped: blanks + rows.length - fresh.length, faults };
  }
}

/** The requests that the file names, and whichever have its numbers already. */
async function lockKnown(tx: Transaction, rows: NumberedRequest[]): Promise<Known[]> {
  const known: Known[] = [];
  for (const batch of inBatches(rows)) {
    for (const column of ['id', 'number'] as const) {
      const values = batch.map((row) => row[column]);
      const sql = 'SELECT id, status, number FROM fapiao WHERE ?? IN (?) FOR UPDATE';
      known.push(...(await tx.rows<Known>(sql, [column, values])));
    }
  }
  return known;
}

function judge(rows: NumberedRequest[], known: Known[]): { fresh: Known[]; faults: FapiaoFault[] } {
  const byId = new Map(known.map((fapiao) => [fapiao.id, fapiao]));
  const taken = new Set(known.map(({ number }) => number));
  const fresh: Known[] = [];
  const faults: FapiaoFault[] = [];
  for (const { row, id, number } of rows) {
    const fapiao = byId.get(id);
    if (fapiao?.number === number) continue;
    if (!fapiao) faults.push({ row, code: 'REQUEST_UNKNOWN' });
    else if (fapiao.number) faults.push({ row, code: 'NUMBER_DIFFERS' });
    else if (taken.has(number)) faults.push({ row, code: 'NUMBER_TAKEN' });
    else {
      fresh.push(Object.assign(fapiao, { number }));
      taken.add(number);
    }
  }
  return { fresh, faults };
}
