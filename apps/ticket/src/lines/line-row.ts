import type { MaskedPerson } from '@frontrow/contracts/user';
import { orRaceLost, type Transaction } from '@frontrow/database';
import type { lineLifecycle, StateOf } from '@frontrow/state-machine/lifecycles';

export interface NewLine {
  id: string;
  orderId: string;
  holdId: string;
  showId: string;
  accountId: string | null;
  slot: number | null;
  seat: number;
  priceFen: number;
  documentHash: string;
  attendee: MaskedPerson;
}

export interface LineRow extends NewLine {
  giverId: string | null;
  status: StateOf<typeof lineLifecycle>;
}

export async function insertLines(tx: Transaction, lines: NewLine[]): Promise<void> {
  const columns = [
    'id',
    'orderId',
    'holdId',
    'showId',
    'accountId',
    'slot',
    'seat',
    'priceFen',
    'documentHash',
  ] as const;
  const rows = lines.map((line) => [...columns.map((column) => line[column]), JSON.stringify(line.attendee)]);
  await orRaceLost(tx.run('INSERT INTO line (??, attendee) VALUES ?', [columns, rows]));
}

export function lockLines(tx: Transaction, orderIds: string | string[]): Promise<LineRow[]> {
  return tx.rows<LineRow>('SELECT * FROM line WHERE orderId IN (?) FOR UPDATE', [orderIds]);
}
