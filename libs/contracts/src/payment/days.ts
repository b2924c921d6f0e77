import { IsISO8601 } from 'class-validator';
import { Text, type FieldOptions } from '../fields';

export const MONTH = /^20\d\d-(0[1-9]|1[0-2])$/;

/** The books and the statements go by Beijing days, wherever the venue is. */
export function Day(options: FieldOptions = {}): PropertyDecorator {
  return (target, name) => {
    Text({ doc: 'A Beijing day, yyyy-MM-dd.', ...options, pattern: /^20\d\d-\d\d-\d\d$/ })(target, name);
    IsISO8601({ strict: true }, { message: '$property must be a date, such as 2027-03-01' })(target, name);
  };
}

export class DayChoice {
  @Day() day!: string;
}

export class MonthChoice {
  @Text({ pattern: MONTH, doc: 'yyyy-MM' }) month!: string;
}
