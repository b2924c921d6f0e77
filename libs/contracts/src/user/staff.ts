import { Flag, Id, Instant, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { roles, routesOf, type Role } from '../route';
import { Session } from './sign-in';

const route = routesOf('user');

export const wrongPassword = refusal('WRONG_PASSWORD', 400, 'The username or password is wrong.');
export const totpNeeded = refusal('TOTP_NEEDED', 400, 'Send the code from your authenticator app too.');
export const wrongTotp = refusal('WRONG_TOTP', 400, 'The authenticator code is wrong, or has been used.');
export const lockedOut = refusal('LOCKED_OUT', 429, 'Too many failed sign-ins. Wait, or ask an administrator.');
export const usernameTaken = refusal('USERNAME_TAKEN', 409, 'Another member of staff has this username.');

export const LEAST_PASSWORD_CHARACTERS = 10;

export class StaffSignInRequest {
  @Text({ min: 1, max: 64 }) username!: string;
  @Text({ min: 1, max: 200 }) password!: string;
  @Text({ optional: true, max: 12, doc: 'Needed after TOTP_NEEDED.' }) totpCode?: string;
}

export class StaffMember {
  @Id() id!: string;
  @Text() username!: string;
  @Text() name!: string;
  @OneOf(roles, { list: true }) roles!: Role[];
  @Flag() disabled!: boolean;
  @Flag() totpEnabled!: boolean;
  @Instant({ nullable: true }) signedInAt!: string | null;
}

export class NewStaffMember {
  @Text({ pattern: /^[\w.@-]{2,64}$/, doc: 'Letter case is ignored.' }) username!: string;
  @Text({ min: 1, max: 60 }) name!: string;
  @OneOf(roles, { list: { min: 1, max: roles.length } }) roles!: Role[];
  @Text({ min: LEAST_PASSWORD_CHARACTERS, max: 200 }) password!: string;
}

export const signInStaff = route({
  method: 'POST',
  path: '/api/admin/sessions',
  summary: 'Sign in as staff',
  access: 'anyone',
  body: StaffSignInRequest,
  reply: Session,
});

export const readOwnStaff = route({
  method: 'GET',
  path: '/api/admin/me',
  summary: 'Read my name and roles',
  access: roles,
  reply: StaffMember,
});

export const enrolStaff = route({
  method: 'POST',
  path: '/internal/staff',
  summary: 'Add a member of staff from the command line',
  access: 'service',
  body: NewStaffMember,
  reply: StaffMember,
});
