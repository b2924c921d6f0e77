import { fieldsOf, type JsonSchema, type Shape } from '../fields';
import { schemaOf, schemaOfField } from '../json-schema';
import { Problem } from '../refusal';
import { scannerRoles, type Access, type Route } from '../route';
import { publicRoutes } from './routes';

type Refer = (shape: Shape) => JsonSchema;

export function openApiDocument(): object {
  const schemas: Record<string, JsonSchema> = {};
  const refer: Refer = (shape) => {
    const schema = schemaOf(shape, refer);
    if (JSON.stringify((schemas[shape.name] ??= schema)) !== JSON.stringify(schema)) {
      throw new Error(`Two different shapes are both named ${shape.name}.`);
    }
    return { $ref: `#/components/schemas/${shape.name}` };
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const route of publicRoutes) {
    const operations = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[route.method.toLowerCase()] = { operationId: route.name, ...operationOf(route, refer) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Frontrow', version: '1' },
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
  };
}

function operationOf(route: Route, refer: Refer): object {
  const content = (kind: Shape | string): object =>
    typeof kind === 'string' ? { [kind]: { schema: {} } } : { 'application/json': { schema: refer(kind) } };
  const { body, reply } = route;
  return {
    tags: [route.app],
    summary: route.summary,
    description: `Open to: ${audienceOf(route.access)}.`,
    security: route.access === 'anyone' ? [] : [{ token: [] }],
    parameters: parametersOf(route),
    requestBody: body && { required: true, content: content(body === 'bytes' ? 'application/octet-stream' : body) },
    responses: route.answersInKind
      ? { default: { description: "As the caller's protocol asks", content: content('*/*') } }
      : {
          ...(reply ? { 200: { description: 'Done', content: content(reply) } } : { 204: { description: 'Done' } }),
          default: { description: 'Refused', content: { 'application/problem+json': { schema: refer(Problem) } } },
        },
  };
}

function audienceOf(access: Access): string {
  if (access === 'scanner') return `a paired device, ${audienceOf(scannerRoles)}`;
  return typeof access === 'string' ? access : [...new Set(['administrator', ...access])].join(', ');
}

function parametersOf({ path, query, headers, idempotent }: Route): object[] {
  const schema = { type: 'string' };
  const allHeaders = { ...headers, ...(idempotent && { 'Idempotency-Key': 'A repeat gets the answer of the first.' }) };
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ in: 'path', name, required: true, schema })),
    ...[...(query ? fieldsOf(query) : [])].map(([name, field]) => ({
      in: 'query',
      name,
      required: !field.optional,
      schema: schemaOfField(field),
    })),
    ...Object.entries(allHeaders).map(([name, description]) => ({ in: 'header', name, description, schema })),
  ];
}
