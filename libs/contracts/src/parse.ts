import { isObject, validateSync, type ValidationError } from 'class-validator';
import { fieldsOf, type Field, type Shape } from './fields';
import { invalidInput, type Refusal } from './refusal';

const MOST_FAULTS = 10;

/** Checks a value against a shape. Unknown fields are faults, so that a misspelt one is never silently dropped. */
export function parse<T extends object>(shape: Shape<T>, value: unknown): T | Refusal {
  if (!isObject(value)) return invalidInput({ detail: 'Expected a JSON object.' });
  const faults: string[] = [];
  const instance = instantiate(shape, value, '', faults);
  if (faults.length === 0) describe(validateSync(instance, { stopAtFirstError: true }), '', faults);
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

function instantiate<T extends object>(shape: Shape<T>, value: object, path: string, faults: string[]): T {
  const fields = fieldsOf(shape);
  const instance = new shape() as Record<string, unknown>;
  for (const [name, item] of Object.entries(value)) {
    const type = fields.get(name)?.type;
    if (!type) faults.push(`${path}${name.slice(0, 50)} is not a known field`);
    else if (typeof type !== 'function') instance[name] = item;
    else {
      const nest = (one: unknown): unknown => (isObject(one) ? instantiate(type, one, `${path}${name}.`, faults) : one);
      instance[name] = Array.isArray(item) ? item.map(nest) : nest(item);
    }
  }
  return instance as T;
}

function describe(errors: ValidationError[], path: string, faults: string[]): void {
  for (const { property, constraints = {}, children = [] } of errors) {
    for (const message of Object.values(constraints)) faults.push(path ? `${path}: ${message}` : message);
    describe(children, path ? `${path}.${property}` : property, faults);
  }
}
