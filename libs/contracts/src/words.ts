import { Text } from './fields';

export const languages = ['zh', 'en'] as const;
export type Language = (typeof languages)[number];

/** A name that fans read, in both languages. */
export class Words {
  @Text({ min: 1, max: 200 }) zh!: string;
  @Text({ min: 1, max: 200 }) en!: string;
}

/** Longer text, which may be empty. */
export class Prose {
  @Text({ max: 10_000 }) zh!: string;
  @Text({ max: 10_000 }) en!: string;
}
