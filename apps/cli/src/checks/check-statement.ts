import { summariseStatement } from '@frontrow/payment/statements/summarise-statement';
import type { Checked } from './run-check';

export async function checkStatement(file: string): Promise<Checked> {
  const document = await summariseStatement(file);
  const describe = ({ count, fen }: typeof document.payments): string => `${count}, ¥${(fen / 100).toFixed(2)}`;
  return { document, lines: [`Payments: ${describe(document.payments)}`, `Refunds: ${describe(document.refunds)}`] };
}
