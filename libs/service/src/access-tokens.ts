import type { Grant } from '@frontrow/contracts';
import { Keyring, Tokens } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';

export interface FanCaller {
  kind: 'fan';
  /** The account. */
  id: string;
  sessionId: string;
}

export interface StaffCaller {
  kind: 'staff';
  id: string;
  sessionId: string;
  roles: Grant[];
  /** Present when the caller is an API key. Its id is then both `id` and `sessionId`. */
  apiKey?: { readOnly: boolean };
}

/** A scanner or turnstile. `ticket` keeps the devices, and refuses a revoked one. */
export interface DeviceCaller {
  kind: 'device';
  id: string;
}

export interface ServiceCaller {
  kind: 'service';
  id: string;
}

export type Caller = FanCaller | StaffCaller | DeviceCaller | ServiceCaller;

@Injectable()
export class AccessTokens extends Tokens<Caller> {
  constructor(keyring: Keyring) {
    super(keyring, 'access-token');
  }
}
