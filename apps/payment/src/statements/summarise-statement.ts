import type { TableSource } from '@frontrow/sheets';
import { readStatement } from './read-statement';

export type StatementSummary = Record<'payments' | 'refunds', { count: number; fen: number }>;

export async function summariseStatement(source: TableSource): Promise<StatementSummary> {
  const summary = { payments: { count: 0, fen: 0 }, refunds: { count: 0, fen: 0 } };
  for await (const entries of readStatement(source)) {
    for (const { kind, amountFen } of entries) {
      const total = kind === 'payment' ? summary.payments : summary.refunds;
      total.count++;
      total.fen += amountFen;
    }
  }
  return summary;
}
