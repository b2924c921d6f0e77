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

export interface Field extends FieldOptions {
  /** Of one value, or of one item of a list. */
  type: JsonSchema | Shape;
}

const declared = new WeakMap<object, Map<string, Field>>();

export function fieldsOf(shape: Shape): ReadonlyMap<string, Field> {
  return declared.get(shape) ?? inheritedFields(shape);
}

function inheritedFields(shape: object): Map<string, Field> {
  const parent: object | null = Object.getPrototypeOf(shape);
  return new Map(parent ? (declared.get(parent) ?? inheritedFields(parent)) : []);
}

type Checks = (each: is.ValidationOptions) => PropertyDecorator[];

function field(
  type: Field['type'],
  { optional, nullable, list, doc }: FieldOptions,
  checks: Checks,
): PropertyDecorator {
  return (target, name) => {
    const fields = declared.get(target.constructor) ?? inheritedFields(target.constructor);
    declared.set(target.constructor, fields.set(String(name), { type, optional, nullable, list, doc }));

    const absent = (value: unknown): boolean => (value === undefined ? !!optional : value === null && !!nullable);
    const decorators = [
      ...(optional || nullable ? [is.ValidateIf((_, value) => !absent(value))] : []),
      ...(list ? [is.IsArray()] : []),
      ...(typeof list === 'object' ? [is.ArrayMinSize(list.min ?? 0), is.ArrayMaxSize(list.max)] : []),
      ...checks({ each: !!list }),
    ];
    for (const decorate of decorators) decorate(target, name);
  };
}

export function Text(options: FieldOptions & { min?: number; max?: number; pattern?: RegExp } = {}): PropertyDecorator {
  const { min = 0, max, pattern } = options;
  return field({ type: 'string', minLength: min, maxLength: max, pattern: pattern?.source }, options, (each) => [
    is.IsString(each),
    is.Length(min, max, each),
    ...(pattern ? [is.Matches(pattern, each)] : []),
  ]);
}

export const ID_PATTERN = /^[0-9a-z]{24}$/;

export function Id(options: FieldOptions = {}): PropertyDecorator {
  return Text({ ...options, pattern: ID_PATTERN });
}

export function Int(options: FieldOptions & { min?: number; max?: number } = {}): PropertyDecorator {
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = options;
  return field({ type: 'integer', minimum: min, maximum: max }, options, (each) => [
    is.IsInt(each),
    is.Min(min, each),
    is.Max(max, each),
  ]);
}

export function Flag(options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'boolean' }, options, (each) => [is.IsBoolean(each)]);
}

export function OneOf(values: readonly string[], options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'string', enum: values }, options, (each) => [is.IsIn(values, each)]);
}

/** A time with its offset. Without one it would mean different instants on different machines. */
export function Instant(options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'string', format: 'date-time' }, options, (each) => [
    is.IsISO8601({ strict: true }, each),
    is.Matches(/^2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/, {
      ...each,
      message: '$property must be a time with an offset, such as 2027-03-01T19:00:00+08:00',
    }),
  ]);
}

export function Nested(shape: Shape, options: FieldOptions = {}): PropertyDecorator {
  return field(shape, options, (each) => [is.IsObject(each), is.ValidateNested(each)]);
}

/** An object whose inside is checked by whoever reads it. */
export function Json(options: FieldOptions = {}): PropertyDecorator {
  return field({ type: 'object', additionalProperties: true }, options, (each) => [is.IsObject(each)]);
}
