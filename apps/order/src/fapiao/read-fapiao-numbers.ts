import { MOST_FAPIAO_FILE_BYTES, type FapiaoFault } from '@frontrow/contracts/order';
import { isScientific, readTable, type TableSource } from '@frontrow/sheets';

export const fapiaoHeadings = {
  id: { zh: '申请编号', en: 'Request ID' },
  number: { zh: '发票号码', en: 'Fapiao number' },
};

const columns = {
  id: [...Object.values(fapiaoHeadings.id), '申请单号', 'Request'],
  number: [...Object.values(fapiaoHeadings.number), '数电票号码', '数电发票号码', '发票号', 'Invoice number'],
};
const limits = { maxBytes: MOST_FAPIAO_FILE_BYTES, maxUnzippedBytes: 10 * MOST_FAPIAO_FILE_BYTES, maxRows: 100_000 };

export interface NumberedRequest {
  row: number;
  id: string;
  number: string;
}

export interface FapiaoNumbers {
  rows: NumberedRequest[];
  /** Requests that have not been issued yet. */
  blanks: number;
  faults: FapiaoFault[];
}

/** An unreadable file is a `SheetError`. Rows are copied, or their texts would keep the whole file in memory. */
export async function readFapiaoNumbers(source: TableSource): Promise<FapiaoNumbers> {
  const found: FapiaoNumbers = { rows: [], blanks: 0, faults: [] };
  for await (const batch of readTable(source, { columns, required: ['id', 'number'], limits })) {
    for (const cells of batch) {
      const { row } = cells;
      const id = cells.get('id').toLowerCase();
      const typed = cells.get('number').normalize('NFKC').replace(/\.0+$/, '');
      const number = typed.replace(/\s/g, '');
      // A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. With a space inside it was never one.
      if (isScientific(number) || /^\d{15}0{5}$/.test(typed)) found.faults.push({ row, code: 'NUMBER_MANGLED' });
      else if (/^(\d{8}|\d{20})$/.test(number)) found.rows.push(structuredClone({ row, id, number }));
      else if (number) found.faults.push({ row, code: 'NUMBER_INVALID' });
      else if (/^\w{24}$/.test(id)) found.blanks++;
    }
  }
  return found;
}
