import { fieldsOf, type Field, type JsonSchema, type Shape } from '@frontrow/contracts';

export type Values = Record<string, unknown>;

/** The required fields of a shape: a known value of the same name, or else the plainest that the field allows. */
export function sampleInput(shape: Shape, known: Values): Values {
  const required = [...fieldsOf(shape)].filter(([, { optional }]) => !optional);
  return Object.fromEntries(required.map(([name, field]) => [name, sampleField(field, known[name])]));
}

function sampleField({ type, nullable, list }: Field, known: unknown): unknown {
  if (nullable) return null;
  const isText = typeof known === 'string';
  if (typeof type === 'function') return known && !isText ? known : list ? [] : sampleInput(type, {});
  return known ?? (list ? [plainest(type)] : plainest(type));
}

function plainest({ type, format, minimum, enum: choices }: JsonSchema): unknown {
  if (Array.isArray(choices)) return choices[0];
  if (format === 'date-time') return new Date().toISOString();
  return { string: 'Sample', integer: Math.max(1, Number(minimum)), boolean: false, object: {} }[String(type)];
}
