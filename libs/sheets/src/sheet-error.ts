/** The file is at fault, not the program: the message names the cause, for the person who brought it. */
export class SheetError extends Error {
  override readonly name = 'SheetError';

  constructor(
    readonly code: string,
    readonly reason: string,
    readonly row?: number,
  ) {
    super(row === undefined ? reason : `Row ${row}: ${reason}`);
  }
}

export interface CellFault {
  fault: 'NOT_AN_AMOUNT' | 'NOT_A_TIME' | 'AMBIGUOUS_TIME';
  message: string;
}
