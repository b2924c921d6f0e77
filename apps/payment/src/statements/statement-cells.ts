import { isScientific, readFen, readInstant, SheetError, type CellFault, type Reason } from '@frontrow/sheets';
import { BEIJING } from '../beijing-days';
import type { StatementColumn, StatementEntry, StatementRow } from './statement';

type SharedFields = Pick<StatementEntry, 'merchantOrderNumber' | 'transactionId' | 'completedAt'>;

export function readSharedFields(row: StatementRow): SharedFields {
  const transactionId = readId(row, 'transactionId');
  const merchantOrderNumber = readId(row, 'merchantOrderNumber');
  if (/^\d{15}0{12,}$/.test(transactionId)) throw mangled(row, transactionId);
  if (!transactionId || !merchantOrderNumber)
    throw new SheetError('ID_MISSING', { zh: '订单号为空。', en: 'An order number is empty.' }, row.row);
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

export function requireAgreement(what: Reason, stated: number, found: number, unit: 'rows' | 'fen'): void {
  if (stated === found) return;
  const show = (value: number, yuan: string): string =>
    unit === 'fen' ? `${(value / 100).toFixed(2)} ${yuan}` : String(value);
  throw new SheetError('TOTALS_DISAGREE', {
    zh: `汇总中的${what.zh}为 ${show(stated, '元')}，明细相加却是 ${show(found, '元')}。账单被改动过或不完整，请重新下载。`,
    en:
      `The summary gives ${what.en} as ${show(stated, 'yuan')}, but the rows come to ${show(found, 'yuan')}. ` +
      'The statement was changed or cut short; download it again.',
  });
}

export function footerMissing(): SheetError {
  return new SheetError('TOTALS_MISSING', {
    zh: '账单末尾缺少汇总，请重新下载。',
    en: 'The summary at the end of the statement is missing; download it again.',
  });
}

export function rowAfterFooter(row: StatementRow): SheetError {
  return new SheetError(
    'ROW_AFTER_TOTALS',
    { zh: '汇总之后还有记录。请每次只上传一份账单。', en: 'Rows follow the summary. Bring one statement at a time.' },
    row.row,
  );
}

function readId(row: StatementRow, column: StatementColumn): string {
  const id = row.get(column);
  if (isScientific(id)) throw mangled(row, id);
  return id;
}

function mangled(row: StatementRow, id: string): SheetError {
  const reason = {
    zh: `长单号被表格软件改成了 ${id}。请使用渠道提供的原始文件。`,
    en: `A spreadsheet has rounded a long number to ${id}. Use the file as the channel gave it.`,
  };
  return new SheetError('ID_MANGLED', reason, row.row);
}

function required<Value extends number | Date>(row: StatementRow, cell: Value | CellFault): Value {
  if (typeof cell === 'object' && 'fault' in cell) throw new SheetError(cell.fault, cell.reason, row.row);
  return cell;
}
