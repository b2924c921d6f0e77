import { Flag, Id, Instant, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { roles, routesOf, type Role } from '../route';
import { Session } from './sign-in';

const route = routesOf('user');

export const wrongPassword = refusal('WRONG_PASSWORD', 400, 'The username or password is wrong.');
export const totpNeeded = refusal('TOTP_NEEDED', 400, 'Send the code from your authenticator app too.');
export const wrongTotp = refusal('WRONG_TOTP', 400, 'The authenticator code is wrong, or has been used.');
export const lockedOut = refusal('LOCKED_OUT', 429, 'Too many failed sign-ins. Wait, or ask an administrator.');
export const usernameTaken = refusal('USERNAME_TAKEN', 409, 'Another member of staff has this username.');
export const lastAdministrator = refusal('LAST_ADMINISTRATOR', 409, 'One administrator must remain.');
export const totpAlreadyOn = refusal('TOTP_ALREADY_ON', 409, 'Turn the present authenticator off first.');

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

const newPassword = { min: LEAST_PASSWORD_CHARACTERS, max: 200 };

class StaffProfile {
  @Text({ min: 1, max: 60, pattern: /\S/ }) name!: string;
  @OneOf(roles, { list: { min: 1, max: roles.length } }) roles!: Role[];
}

export class NewStaffMember extends StaffProfile {
  @Text({ pattern: /^[\w.@-]{2,64}$/, doc: 'Letter case is ignored.' }) username!: string;
  @Text(newPassword) password!: string;
}

export class StaffChange extends StaffProfile {
  @Flag() disabled!: boolean;
}

export class StaffReset {
  @Text(newPassword) password!: string;
  @Flag({ doc: 'For a lost phone.' }) removeTotp!: boolean;
}

export class OwnPassword {
  @Text({ min: 1, max: 200 }) password!: string;
}

export class PasswordChange extends OwnPassword {
  @Text(newPassword) newPassword!: string;
}

export class TotpSecret {
  @Text({ doc: 'In base 32, for typing.' }) secret!: string;
  @Text({ doc: 'An otpauth: address, for a QR code.' }) uri!: string;
}

export class TotpCode {
  @Text({ min: 1, max: 12 }) code!: string;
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
  audit: 'change',
  body: NewStaffMember,
  reply: StaffMember,
});

export const listStaff = route({
  method: 'GET',
  path: '/api/admin/staff',
  summary: 'List the staff, by username',
  access: ['administrator'],
  query: PageQuery,
  reply: pageOf(StaffMember),
});

export const addStaff = route({
  method: 'POST',
  path: '/api/admin/staff',
  summary: 'Add a member of staff',
  access: ['administrator'],
  body: NewStaffMember,
  reply: StaffMember,
  idempotent: true,
});

export const changeStaff = route({
  method: 'PUT',
  path: '/api/admin/staff/:staffMemberId',
  summary: "Change a member's name or roles, or disable them",
  access: ['administrator'],
  body: StaffChange,
  reply: StaffMember,
});

export const resetStaff = route({
  method: 'POST',
  path: '/api/admin/staff/:staffMemberId/reset',
  summary: "Reset a member's password, and end their lockout and sessions",
  access: ['administrator'],
  body: StaffReset,
});

export const changeOwnPassword = route({
  method: 'PUT',
  path: '/api/admin/me/password',
  summary: 'Change my password, and end my other sessions',
  access: roles,
  body: PasswordChange,
});

export const beginTotp = route({
  method: 'POST',
  path: '/api/admin/me/totp',
  summary: 'Begin to set up my authenticator',
  access: roles,
  body: OwnPassword,
  reply: TotpSecret,
});

export const confirmTotp = route({
  method: 'POST',
  path: '/api/admin/me/totp/confirm',
  summary: 'Turn my authenticator on',
  access: roles,
  body: TotpCode,
});

export const removeTotp = route({
  method: 'POST',
  path: '/api/admin/me/totp/remove',
  summary: 'Turn my authenticator off',
  access: roles,
  body: OwnPassword,
});
