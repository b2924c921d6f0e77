import * as is from 'class-validator';

/** A class whose fields are declared with the decorators below. Validation and OpenAPI both derive from it. */
export type Shape<T extends object = object> = new () => T;
export type JsonSchema = Record<string, unknown>;

export interface FieldOptions {
  optional?: boolean;
  nullable?: boolean;
  /** Makes the field an array. Requests give a bound; replies may say `true`. */
  list?: true | { min?: number; max: number };
  doc?: string;
}

/** Says what is wrong with a value, if anything is. */
type Check = (value: unknown) => string | undefined;

/** `type` and `check` are of one value, or of one item of a list. */
export interface Field extends FieldOptions {
  type: JsonSchema | Shape;
  check: Check;
}

const declared = new WeakMap<object, Map<string, Field>>();

export function fieldsOf(shape: Shape): ReadonlyMap<string, Field> {
  return declared.get(shape) ?? inheritedFields(shape);
}

function inheritedFields(shape: object): Map<string, Field> {
  const parent: object | null = Object.getPrototypeOf(shape);
  return new Map(parent ? (declared.get(parent) ?? inheritedFields(parent)) : []);
}

function field(type: Field['type'], { optional, nullable, list, doc }: FieldOptions, check: Check): PropertyDecorator {
  return (target, name) => {
    const fields = declared.get(target.constructor) ?? inheritedFields(target.constructor);
    declared.set(target.constructor, fields.set(String(name), { type, check, optional, nullable, list, doc }));
  };
}

function must(test: (value: unknown) => boolean, be: string): Check {
  return (value) => (test(value) ? undefined : `must be ${be}`);
}

const HALF_A_CHARACTER = /\p{Surrogate}/u;

export function Text(options: FieldOptions & { min?: number; max?: number; pattern?: RegExp } = {}): PropertyDecorator {
  const { min = 0, max, pattern } = options;
  return field({ type: 'string', minLength: min, maxLength: max, pattern: pattern?.source }, options, (value) => {
    if (!is.isString(value)) return 'must be a string';
    if (value.length < min) return `must be longer than or equal to ${min} characters`;
    // MySQL counts code points, of which there are never more than `length`.
    if (max !== undefined && value.length > max && (value.length > 2 * max || [...value].length > max)) {
      return `must be shorter than or equal to ${max} characters`;
    }
    if (pattern && !is.matches(value, pattern)) return `must match ${pattern} regular expression`;
    return HALF_A_CHARACTER.test(value) ? 'must be well-formed Unicode' : undefined;
  });
}

export const ID_PATTERN = /^[0-9a-z]{24}$/;

export function Id(options: FieldOptions = {}): PropertyDecorator {
  return Text({ ...options, pattern: ID_PATTERN });
}

export function Int(options: FieldOptions & { min?: number; max?: number } = {}): PropertyDecorator {
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = options;
  return field({ type: 'integer', minimum: min, maximum: max }, options, (value) => {
    if (!is.isInt(value)) return 'must be an integer number';
    if (!is.min(value, min)) return `must not be less than ${min}`;
    return is.max(value, max) ? undefined : `must not be greater than ${max}`;
  });
}

export function Flag(options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'boolean' }, options, must(is.isBoolean, 'a boolean value'));
}

export function OneOf(values: readonly string[], options: FieldOptions = {}): PropertyDecorator {
  const check = must((value) => is.isIn(value, values), `one of the following values: ${values.join(', ')}`);
  return field({ type: 'string', enum: values }, options, check);
}

const WITH_OFFSET = /^2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** A time with its offset. Without one it would mean different instants on different machines. */
export function Instant(options: FieldOptions = {}): PropertyDecorator {
  const isInstant = (value: unknown): boolean =>
    is.matches(value as string, WITH_OFFSET) && is.isISO8601(value, { strict: true });
  const check = must(isInstant, 'a time with an offset, such as 2027-03-01T19:00:00+08:00');
  return field({ type: 'string', format: 'date-time' }, options, check);
}

export function Day(options: FieldOptions = {}): PropertyDecorator {
  const isDay = (value: unknown): boolean =>
    is.matches(value as string, /^20\d\d-\d\d-\d\d$/) && is.isISO8601(value, { strict: true });
  return field({ type: 'string', format: 'date' }, options, must(isDay, 'a date, such as 2027-03-01'));
}

export function Nested(shape: Shape, options: FieldOptions = {}): PropertyDecorator {
  return field(shape, options, must(is.isObject, 'an object'));
}

/** An object whose inside is checked by whoever reads it. */
export function Json(options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'object', additionalProperties: true }, options, must(is.isObject, 'an object'));
}
