import { isObject } from 'class-validator';
import { fieldsOf, type Field, type Shape } from './fields';
import { invalidInput, type Refusal } from './refusal';

const MOST_FAULTS = 10;

/**
 * Checks a value against a shape. Unknown fields are faults, so that a misspelt one is never silently dropped.
 * The rules are class-validator's, but not its executor, which searches every declared class at each call.
 */
export function parse<T extends object>(shape: Shape<T>, value: unknown): T | Refusal {
  if (!isObject(value)) return invalidInput({ detail: 'Expected a JSON object.' });
  const faults: string[] = [];
  const instance = readShape(shape, value, '', faults);
  return faults.length === 0 ? instance : invalidInput({ detail: faults.slice(0, MOST_FAULTS).join('; ') });
}

/** The same for a query string, where every value arrives as text. */
export function parseQuery<T extends object>(shape: Shape<T>, query: Record<string, unknown>): T | Refusal {
  const typed: Record<string, unknown> = {};
  for (const [name, field] of fieldsOf(shape)) {
    const text = query[name];
    if (text === undefined) continue;
    typed[name] = field.list ? [text].flat().map((item) => fromText(field, item)) : fromText(field, text);
  }
  return parse(shape, typed);
}

function fromText({ type }: Field, text: unknown): unknown {
  const kind = typeof type === 'function' ? 'object' : type.type;
  if (kind === 'integer' && text !== '') return Number(text);
  if (kind === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}

function readShape<T extends object>(shape: Shape<T>, value: object, path: string, faults: string[]): T {
  const fields = fieldsOf(shape);
  const instance = new shape() as Record<string, unknown>;
  for (const [name, item] of Object.entries(value)) {
    if (fields.has(name)) instance[name] = item;
    else faults.push(`${path}${name.slice(0, 50)} is not a known field`);
  }
  // A misspelt name would be reported again as a missing one.
  if (faults.length > 0) return instance as T;
  for (const [name, field] of fields) {
    const item = instance[name];
    if (item === undefined ? field.optional : item === null && field.nullable) continue;
    instance[name] = (field.list ? readList : readValue)(field, item, path + name, faults);
  }
  return instance as T;
}

function readList(field: Field, value: unknown, path: string, faults: string[]): unknown {
  const { min = 0, max = Infinity } = typeof field.list === 'object' ? field.list : {};
  if (!Array.isArray(value)) faults.push(`${path} must be an array`);
  else if (value.length < min) faults.push(`${path} must contain at least ${min} elements`);
  else if (value.length > max) faults.push(`${path} must contain no more than ${max} elements`);
  else return value.map((item, index) => readValue(field, item, `${path}.${index}`, faults));
  return value;
}

function readValue({ type, check }: Field, value: unknown, path: string, faults: string[]): unknown {
  const fault = check(value);
  if (fault) faults.push(`${path} ${fault}`);
  return fault || typeof type !== 'function' ? value : readShape(type, value as object, `${path}.`, faults);
}
