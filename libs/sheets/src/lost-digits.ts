/** 1.10105E+17: what is left of a long number that a spreadsheet took for a quantity. */
export function isScientific(text: string): boolean {
  return /^\d(?:[.,]\d+)?E\+\d+$/i.test(text);
}

export const lostDigitsAdvice = 'Format the column as Text, then enter it again from the original.';
