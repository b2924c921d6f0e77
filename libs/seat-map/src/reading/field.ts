import type { Point } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { PlanError } from '../plan-error';

/** A value in an untrusted document. It knows its path, but spells it out only when refusing. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly key: string | number,
    private readonly parent?: Field,
  ) {}

  get absent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get path(): string {
    if (typeof this.key === 'number') return `${this.parent?.path}[${this.key}]`;
    return this.parent?.parent ? `${this.parent.path}.${this.key}` : this.key;
  }

  refuse(reason: string): never {
    throw new PlanError(this.path, reason);
  }

  optional(): Field | undefined {
    return this.absent ? undefined : this;
  }

  get(key: string): Field {
    if (typeof this.value !== 'object' || !this.value || Array.isArray(this.value)) this.expected('an object');
    return new Field((this.value as Record<string, unknown>)[key], key, this);
  }

  list<T>(limit: number, read: (item: Field, index: number) => T): T[] {
    if (!Array.isArray(this.value)) this.expected('a list');
    if (this.value.length > limit) this.refuse(`has ${this.value.length} entries, and the limit is ${limit}`);
    return this.value.map((item: unknown, index) => read(new Field(item, index, this), index));
  }

  boolean(): boolean {
    return typeof this.value === 'boolean' ? this.value : this.expected('true or false');
  }

  number(min: number = -PLAN_LIMITS.coordinate, max: number = PLAN_LIMITS.coordinate): number {
    if (typeof this.value !== 'number') this.expected('a number');
    return this.value >= min && this.value <= max ? this.value : this.expected(`between ${min} and ${max}`);
  }

  integer(min: number, max: number): number {
    return Number.isInteger(this.value) ? this.number(min, max) : this.expected('a whole number');
  }

  point(): Point {
    return { x: this.get('x').number(), y: this.get('y').number() };
  }

  /** One line of text. Numbers are welcome, since hand-made plans leave the quotes off row and seat numbers. */
  text(limit: number = PLAN_LIMITS.labelLength): string {
    if (typeof this.value !== 'string' && typeof this.value !== 'number') this.expected('text');
    const text = String(this.value).trim();
    if (text.length > limit) this.refuse(`has ${text.length} characters, and the limit is ${limit}`);
    return text.replace(/\p{Cc}+/gu, ' ');
  }

  filledText(limit?: number): string {
    return this.text(limit) || this.refuse('is empty');
  }

  expected(what: string): never {
    if (this.value === undefined) this.refuse('is missing');
    this.refuse(`must be ${what}, not ${describe(this.value)}`);
  }
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value ? 'an object' : String(value);
}
