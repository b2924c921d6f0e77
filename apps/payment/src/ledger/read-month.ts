import { ledgerAccounts, type LedgerAccount, type LedgerEntry, type LedgerMonth } from '@frontrow/contracts/payment';
import type { Sql } from '@frontrow/database';
import { daysOf } from '../beijing-days';
import { withShowTitles } from '../shows/show-titles';
import { SUMMED_LEDGER } from './ledger-totals';
import { accountNames, entryNames } from './ledger-words';

interface Flow {
  debit: LedgerAccount;
  credit: LedgerAccount;
  beforeFen: number;
  withinFen: number;
  entriesWithin: number;
}

export async function readMonth(sql: Sql, month: string): Promise<LedgerMonth> {
  const [first, last] = daysOf(month);
  const lock = await sql.row<Pick<LedgerMonth, 'lockedThrough'>>('SELECT lockedThrough FROM ledger_lock');
  const flows = await sql.rows<Flow>(
    `SELECT debit, credit, SUM(IF(day < ?, amountFen, 0)) AS beforeFen, SUM(IF(day < ?, 0, amountFen)) AS withinFen,
            SUM(IF(day < ?, 0, entryCount)) AS entriesWithin
     FROM ${SUMMED_LEDGER} WHERE day <= ? GROUP BY debit, credit`,
    [first, first, first, last],
  );
  const balances = ledgerAccounts.map((account) => {
    const sum = (side: 'debit' | 'credit', figure: 'beforeFen' | 'withinFen'): number =>
      flows.reduce((fen, flow) => fen + (flow[side] === account ? flow[figure] : 0), 0);
    const openingFen = sum('debit', 'beforeFen') - sum('credit', 'beforeFen');
    const [debitFen, creditFen] = [sum('debit', 'withinFen'), sum('credit', 'withinFen')];
    return {
      account,
      name: accountNames[account],
      openingFen,
      debitFen,
      creditFen,
      closingFen: openingFen + debitFen - creditFen,
    };
  });
  const entryCount = flows.reduce((count, { entriesWithin }) => count + entriesWithin, 0);
  return { lockedThrough: lock?.lockedThrough ?? null, entryCount, balances };
}

export function cursorOfEntry({ day, number }: LedgerEntry): string {
  return `${day}/${number}`;
}

export async function readEntries(
  sql: Sql,
  month: string,
  after: string = '',
  take: number = 1000,
): Promise<LedgerEntry[]> {
  const [day = '', number] = after.split('/');
  const rows = await sql.rows<Omit<LedgerEntry, 'occurredAt' | 'showTitle' | 'kindName'> & { occurredAt: Date }>(
    `SELECT * FROM ledger_entry FORCE INDEX (day)
     WHERE day BETWEEN ? AND ? AND (day > ? OR (day = ? AND number > ?)) ORDER BY day, number LIMIT ?`,
    [...daysOf(month), day, day, parseInt(number ?? '') || 0, take],
  );
  return withShowTitles(
    sql,
    rows.map((row) => ({ kindName: entryNames[row.kind], ...row, occurredAt: row.occurredAt.toISOString() })),
  );
}
