import { Id, Instant, Int, Json, Nested } from '../fields';
import { routesOf } from '../route';
import { RestrictionChanges } from './restrictions';
import { Settings } from './settings';

const route = routesOf('user');

export class Revocation {
  @Id() sessionId!: string;
  @Instant({ doc: "When the session's last token expires." }) until!: string;
}

export class PolicyQuery {
  @Instant({ optional: true, doc: 'The cursor of the last answer.' }) since?: string;
  @Int({ optional: true, doc: 'The version of restrictions that the caller has.' }) restrictionsAfter?: number;
}

export class PolicyView {
  @Nested(Settings) settings!: Settings;
  @Nested(Revocation, { list: true }) revocations!: Revocation[];
  @Nested(RestrictionChanges) restrictions!: RestrictionChanges;
  @Instant() cursor!: string;
}

export const readPolicy = route({
  method: 'GET',
  path: '/internal/policy',
  summary: 'Read the settings, recent revocations and changed restrictions',
  access: 'service',
  query: PolicyQuery,
  reply: PolicyView,
});

export const readSettings = route({
  method: 'GET',
  path: '/api/admin/settings',
  summary: 'Read the settings',
  access: ['operator'],
  reply: Settings,
});

export class SettingChanges {
  @Json({ doc: 'New values by name. The other settings stay as they are.' }) changes!: Partial<Settings>;
}

export const changeSettings = route({
  method: 'PUT',
  path: '/api/admin/settings',
  summary: 'Change some settings',
  access: ['operator'],
  body: SettingChanges,
  reply: Settings,
});
