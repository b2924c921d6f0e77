import { Flag, Id, Instant, Int, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf, scopes, type Scope } from '../route';

const route = routesOf('user');

class ApiKeyTerms {
  @Text({ min: 1, max: 60, pattern: /\S/ }) name!: string;
  @OneOf(scopes, { list: { min: 1, max: scopes.length } }) scopes!: Scope[];
  @Flag({ doc: 'Allows GET alone.' }) readOnly!: boolean;
}

export class NewApiKey extends ApiKeyTerms {
  @Int({ min: 1, max: 730 }) validForDays!: number;
}

export class ApiKey extends ApiKeyTerms {
  @Id() id!: string;
  @Instant() expiresAt!: string;
  @Instant({ nullable: true }) revokedAt!: string | null;
}

export class IssuedApiKey extends ApiKey {
  @Text({ doc: 'Send it as a bearer token. It cannot be read again.' }) token!: string;
}

export const listApiKeys = route({
  method: 'GET',
  path: '/api/admin/api-keys',
  summary: 'List the API keys, newest first',
  access: ['administrator'],
  query: PageQuery,
  reply: pageOf(ApiKey),
});

export const issueApiKey = route({
  method: 'POST',
  path: '/api/admin/api-keys',
  summary: 'Issue an API key',
  access: ['administrator'],
  body: NewApiKey,
  reply: IssuedApiKey,
  idempotent: true,
});

export const revokeApiKey = route({
  method: 'POST',
  path: '/api/admin/api-keys/:apiKeyId/revoke',
  summary: 'Revoke an API key',
  access: ['administrator'],
});
