import { fieldsOf, type Field, type JsonSchema, type Shape } from './fields';

type Nest = (shape: Shape) => JsonSchema;

/** `nest` says how a shape inside this one is written: in place, or as a reference. */
export function schemaOf(shape: Shape, nest: Nest = schemaOf): JsonSchema {
  const fields = [...fieldsOf(shape)];
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, field]) => [name, schemaOfField(field, nest)])),
    required: fields.filter(([, field]) => !field.optional).map(([name]) => name),
    additionalProperties: false,
  };
}

export function schemaOfField({ type, list, nullable, doc }: Field, nest: Nest = schemaOf): JsonSchema {
  let schema = typeof type === 'function' ? nest(type) : type;
  if (list) schema = { type: 'array', items: schema, ...(list !== true && { minItems: list.min, maxItems: list.max }) };
  return { ...(nullable ? orNull(schema) : schema), description: doc };
}

function orNull(schema: JsonSchema): JsonSchema {
  if (schema.$ref) return { anyOf: [schema, { type: 'null' }] };
  return {
    ...schema,
    type: [schema.type, 'null'],
    ...(Array.isArray(schema.enum) && { enum: [...schema.enum, null] }),
  };
}
