import type { Route } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { code, table } from './markdown';

/** The text of docs/api.md. */
export function apiReference(): string {
  const apps = [...new Set(publicRoutes.map(({ app }) => app))].sort();
  return `<!-- Generated: npm run -s frontrow -- openapi --markdown > docs/api.md -->

# API

This page lists every public route, by the [app](architecture.md) that serves it. Their parameters, bodies and replies
are in the OpenAPI document: run \`frontrow openapi\`, or read \`/api/openapi.json\` from a running installation.

- Send a session's token or an [API key](staff.md#api-keys) as \`Authorization: Bearer TOKEN\`. A role under **Who** means
  staff with that role, or a key with that scope. An administrator has every role.
- Errors are RFC 9457 problem documents with a stable \`code\`. After a 429 or 503, wait for \`Retry-After\`.
- A route marked † takes an \`Idempotency-Key\`. A repeat gets the first answer.
- Lists take \`limit\` and \`after\`, and give \`items\` and \`next\`.
- A JSON body may be 256 KB unless its route says otherwise. An unknown field is an error.

${apps.map(sectionOf).join('\n\n')}`;
}

function sectionOf(app: string): string {
  const routes = publicRoutes.filter((route) => route.app === app);
  const order = ({ path, method }: Route): string => `${path} ${method}`;
  routes.sort((a, b) => (order(a) < order(b) ? -1 : 1));
  return `## ${app}\n\n${table(['Route', 'Who', 'Does'], routes.map(rowOf))}`;
}

function rowOf({ method, path, access, summary, idempotent }: Route): string[] {
  const route = code(`${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  return [idempotent ? `${route} †` : route, [access].flat().join(', ') || 'administrator', summary];
}
