import type { Point } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { PlanError, type Reason } from '../plan-error';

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

  refuse(reason: Reason): never {
    throw new PlanError(this.path, reason);
  }

  optional(): Field | undefined {
    return this.absent ? undefined : this;
  }

  get(key: string): Field {
    if (typeof this.value !== 'object' || !this.value || Array.isArray(this.value))
      this.expected({ zh: '对象', en: 'an object' });
    return new Field((this.value as Record<string, unknown>)[key], key, this);
  }

  list<T>(limit: number, read: (item: Field, index: number) => T): T[] {
    if (!Array.isArray(this.value)) this.expected({ zh: '列表', en: 'a list' });
    if (this.value.length > limit)
      this.refuse({
        zh: `有 ${this.value.length} 项，上限是 ${limit}`,
        en: `has ${this.value.length} entries, and the limit is ${limit}`,
      });
    return this.value.map((item: unknown, index) => read(new Field(item, index, this), index));
  }

  boolean(): boolean {
    return typeof this.value === 'boolean' ? this.value : this.expected({ zh: '布尔值', en: 'true or false' });
  }

  number(min: number = -PLAN_LIMITS.coordinate, max: number = PLAN_LIMITS.coordinate): number {
    if (typeof this.value !== 'number') this.expected({ zh: '数字', en: 'a number' });
    return this.value >= min && this.value <= max
      ? this.value
      : this.expected({ zh: `介于 ${min} 和 ${max} 之间的数`, en: `between ${min} and ${max}` });
  }

  integer(min: number, max: number): number {
    return Number.isInteger(this.value) ? this.number(min, max) : this.expected({ zh: '整数', en: 'a whole number' });
  }

  point(): Point {
    return { x: this.get('x').number(), y: this.get('y').number() };
  }

  /** One line of text. Numbers are welcome, since hand-made plans leave the quotes off row and seat numbers. */
  text(limit: number = PLAN_LIMITS.labelLength): string {
    if (typeof this.value !== 'string' && typeof this.value !== 'number') this.expected({ zh: '文本', en: 'text' });
    const text = String(this.value).trim();
    if (text.length > limit)
      this.refuse({
        zh: `有 ${text.length} 个字符，上限是 ${limit}`,
        en: `has ${text.length} characters, and the limit is ${limit}`,
      });
    return text.replace(/\p{Cc}+/gu, ' ');
  }

  filledText(limit?: number): string {
    return this.text(limit) || this.refuse({ zh: '不能为空', en: 'is empty' });
  }

  expected(what: Reason): never {
    if (this.value === undefined) this.refuse({ zh: '缺失', en: 'is missing' });
    const found = describe(this.value);
    this.refuse({ zh: `应为${what.zh}，实际是 ${found.zh}`, en: `must be ${what.en}, not ${found.en}` });
  }
}

function describe(value: unknown): Reason {
  if (Array.isArray(value)) return { zh: '[…]', en: 'a list' };
  if (typeof value === 'object' && value) return { zh: '{…}', en: 'an object' };
  const text = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
  return { zh: text, en: text };
}
