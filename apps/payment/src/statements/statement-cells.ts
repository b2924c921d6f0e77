import { isScientific, readFen, readInstant, SheetError, type CellFault } from '@frontrow/sheets';
import { BEIJING } from '../beijing-days';
import type { StatementColumn, StatementEntry, StatementRow } from './statement';

type SharedFields = Pick<StatementEntry, 'merchantOrderNumber' | 'transactionId' | 'completedAt'>;

export function readSharedFields(row: StatementRow): SharedFields {
  const transactionId = readId(row, 'transactionId');
  const merchantOrderNumber = readId(row, 'merchantOrderNumber');
  if (/^\d{15}0{12,}$/.test(transactionId)) throw mangled(row, transactionId);
  if (!transactionId || !merchantOrderNumber) throw new SheetError('ID_MISSING', 'An order number is empty.', row.row);
  return {
    merchantOrderNumber,
    transactionId,
    completedAt: required(row, readInstant(row.get('completedAt'), BEIJING)),
  };
}

export function readRefundNumber(row: StatementRow): string | null {
  const number = readId(row, 'refundNumber');
  return number === '' || number === '0' ? null : number;
}

export function requireFen(row: StatementRow, text: string): number {
  return required(row, readFen(text));
}

export function requireAgreement(what: string, stated: number, found: number, unit: 'rows' | 'fen'): void {
  if (stated === found) return;
  const show = (value: number): string => (unit === 'fen' ? `${(value / 100).toFixed(2)} yuan` : String(value));
  const message = `The summary gives ${what} as ${show(stated)}, but the rows come to ${show(found)}.`;
  throw new SheetError('TOTALS_DISAGREE', `${message} The statement was changed or cut short; download it again.`);
}

export function footerMissing(): SheetError {
  return new SheetError('TOTALS_MISSING', 'The summary at the end of the statement is missing; download it again.');
}

export function rowAfterFooter(row: StatementRow): SheetError {
  return new SheetError('ROW_AFTER_TOTALS', 'Rows follow the summary. Bring one statement at a time.', row.row);
}

function readId(row: StatementRow, column: StatementColumn): string {
  const id = row.get(column);
  if (isScientific(id)) throw mangled(row, id);
  return id;
}

function mangled(row: StatementRow, id: string): SheetError {
  const message = `A spreadsheet has rounded a long number to ${id}. Use the file as the channel gave it.`;
  return new SheetError('ID_MANGLED', message, row.row);
}

function required<Value extends number | Date>(row: StatementRow, cell: Value | CellFault): Value {
  if (typeof cell === 'object' && 'fault' in cell) throw new SheetError(cell.fault, cell.message, row.row);
  return cell;
}
