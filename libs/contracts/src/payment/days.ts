import { Day, Text } from '../fields';

export const MONTH = /^20\d\d-(0[1-9]|1[0-2])$/;

/** The books and the statements go by Beijing days, wherever the venue is. */
export class DayChoice {
  @Day() day!: string;
}

export class MonthChoice {
  @Text({ pattern: MONTH, doc: 'yyyy-MM' }) month!: string;
}
