import { Id, Instant, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const wrongPairingCode = refusal('WRONG_PAIRING_CODE', 400, 'The pairing code is wrong, used or expired.');

export class NewDevice {
  @Text({ min: 1, max: 60, pattern: /\S/ }) name!: string;
}

export class Device extends NewDevice {
  @Id() id!: string;
  @OneOf(['waiting', 'expired', 'paired', 'revoked']) state!: 'waiting' | 'expired' | 'paired' | 'revoked';
  @Instant({ nullable: true, doc: 'To within half a minute.' }) seenAt!: string | null;
}

export class PairingOffer {
  @Id() deviceId!: string;
  @Text() code!: string;
  @Text({ doc: 'Opens the scanner with the code filled in.' }) url!: string;
  @Instant() expiresAt!: string;
}

export const addDevice = route({
  method: 'POST',
  path: '/api/admin/devices',
  summary: 'Add a scanner or turnstile, and get the code that pairs it',
  access: ['operator'],
  idempotent: true,
  body: NewDevice,
  reply: PairingOffer,
});

export const listDevices = route({
  method: 'GET',
  path: '/api/admin/devices',
  summary: 'List gate devices, newest first',
  access: ['operator'],
  query: PageQuery,
  reply: pageOf(Device),
});

export const revokeDevice = route({
  method: 'DELETE',
  path: '/api/admin/devices/:deviceId',
  summary: 'Shut a device out for good',
  access: ['operator'],
});

export class PairingRequest {
  @Text({ min: 1, max: 40, doc: 'Letter case, spaces and dashes are ignored.' }) code!: string;
}

export class DeviceToken {
  @Text({ doc: 'Good for the routes under /api/gate alone.' }) accessToken!: string;
  @Instant() accessExpiresAt!: string;
}

export const pairDevice = route({
  method: 'POST',
  path: '/api/gate/pairings',
  summary: "Trade a pairing code for a device's token",
  access: 'anyone',
  body: PairingRequest,
  reply: DeviceToken,
});
