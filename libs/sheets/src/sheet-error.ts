/** For the person who brought the file, who may read either language. */
export interface Reason {
  zh: string;
  en: string;
}

/** The file is at fault, not the program. The message is the English of `words`. */
export class SheetError extends Error {
  override readonly name = 'SheetError';
  readonly words: Reason;

  constructor(
    readonly code: string,
    reason: Reason,
    readonly row?: number,
  ) {
    const words = row === undefined ? reason : { zh: `第 ${row} 行：${reason.zh}`, en: `Row ${row}: ${reason.en}` };
    super(words.en);
    this.words = words;
  }
}

export function cellTooLong(most: number, row: number): SheetError {
  const reason = { zh: `有单元格超过了 ${most} 个字符。`, en: `A cell has over ${most} characters.` };
  return new SheetError('CELL_TOO_LONG', reason, row);
}

export interface CellFault {
  fault: 'NOT_AN_AMOUNT' | 'NOT_A_TIME' | 'AMBIGUOUS_TIME';
  reason: Reason;
}
