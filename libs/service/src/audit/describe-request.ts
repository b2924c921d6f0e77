import { fieldsOf, ID_PATTERN, type Field, type RouteSpec, type Shape } from '@frontrow/contracts';
import type { AuditRecord, AuditSubject } from '@frontrow/contracts/user';
import { newId } from '@frontrow/secrets';
import type { Caller } from '../access-tokens';
import { traceId } from '../trace';

export interface AuditedRequest {
  caller: Caller | undefined;
  params: unknown;
  query: unknown;
  body: unknown;
}

type Fact = [name: string, value: unknown];

const MOST_FACTS = 40;
const MOST_LISTED = 20;

export function isAudited({ audit, access, method }: RouteSpec): boolean {
  return audit ? audit !== 'none' : typeof access !== 'string' && method !== 'GET';
}

export function describeRequest(route: RouteSpec, { caller, params, query, body }: AuditedRequest): AuditRecord {
  const facts = [...factsOf(route.query, query), ...factsOf(route.body, body)].slice(0, MOST_FACTS);
  const ids = facts.flatMap(([name, value]) =>
    [value]
      .flat()
      .filter(isId)
      .map((id) => [name.replace(/s$/, ''), id] as const),
  );
  return {
    id: newId(),
    at: new Date().toISOString(),
    kind: route.audit === 'unmasking' ? 'unmasking' : 'change',
    outcome: 'unknown',
    actorKind: caller?.kind !== 'staff' ? 'service' : caller.apiKey ? 'key' : 'staff',
    actorId: caller?.id ?? '',
    route: `${route.method} ${route.path}`,
    summary: route.summary,
    subjects: [...Object.entries(params as Record<string, string>), ...ids].map(([kind, id]) => ({ kind, id })),
    facts: Object.fromEntries(facts.filter(([, value]) => ![value].flat().some(isId))),
    traceId: traceId(),
  };
}

/** What a request made is known only from its answer. */
export function withAnswer(record: AuditRecord, { reply }: RouteSpec, answer: unknown): AuditRecord {
  const id = (answer as { id?: unknown } | undefined)?.id;
  const isNew = isId(id) && !record.subjects.some((subject) => subject.id === id);
  const made: AuditSubject[] =
    isNew && typeof reply === 'function' ? [{ kind: `${reply.name.replace(/^./, (a) => a.toLowerCase())}Id`, id }] : [];
  return { ...record, outcome: 'done', subjects: [...made, ...record.subjects] };
}

/** A value is kept only if its declaration shows that it cannot be a name, a number of a person, or a secret. */
function factsOf(shape: Shape | 'bytes' | undefined, input: unknown, prefix: string = ''): Fact[] {
  if (typeof shape !== 'function' || !input) return [];
  return [...fieldsOf(shape)].flatMap(([name, field]): Fact[] => {
    const value = (input as Record<string, unknown>)[name];
    if (value === undefined) return [];
    if (Array.isArray(value) && (value.length > MOST_LISTED || !isHarmless(field))) {
      return [[`${prefix}${name}.count`, value.length]];
    }
    if (typeof field.type === 'function') return factsOf(field.type, value, `${prefix}${name}.`);
    if (field.type.type !== 'object') return isHarmless(field) ? [[prefix + name, value]] : [];
    return Object.entries(value ?? {}).filter(
      ([key, inner]) => /^[a-z]{1,60}$/i.test(key) && ['number', 'boolean'].includes(typeof inner),
    );
  });
}

function isHarmless({ type }: Field): boolean {
  if (typeof type === 'function' || type.type === 'object') return false;
  return type.type !== 'string' || 'enum' in type || 'format' in type || type.pattern === ID_PATTERN.source;
}

function isId(value: unknown): value is string {
  return typeof value === 'string' && ID_PATTERN.test(value);
}
