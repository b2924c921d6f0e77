import {
  forbidden,
  scannerRoles,
  signInNeeded,
  unavailable,
  type Access,
  type Grant,
  type Refusal,
} from '@frontrow/contracts';
import { Injectable } from '@nestjs/common';
import { AccessTokens, type Caller } from '../access-tokens';
import { Policy } from '../policy';

/** Decides who may call a route, from the token alone. */
@Injectable()
export class Callers {
  constructor(
    private readonly tokens: AccessTokens,
    private readonly policy: Policy,
  ) {}

  admit(access: Exclude<Access, 'anyone'>, authorization: string | undefined, writes: boolean): Caller | Refusal {
    const caller = authorization?.startsWith('Bearer ') ? this.tokens.verify(authorization.slice(7)) : undefined;
    if (!caller) return signInNeeded();
    if (caller.kind === 'service') return access === 'service' ? caller : forbidden();
    if (caller.kind === 'device') return access === 'scanner' ? caller : forbidden();

    // An instance that has never heard from `user` cannot know which tokens are signed out.
    if (!this.policy.isKnown) return unavailable();
    if (this.policy.isRevoked(caller.sessionId)) return signInNeeded();
    if (caller.kind === 'fan') return access === 'fan' ? caller : forbidden();

    const wanted = access === 'scanner' ? scannerRoles : access;
    if (typeof wanted === 'string' || !hasRole(caller.roles, wanted)) return forbidden();
    if (writes && caller.apiKey?.readOnly) return forbidden();
    return writes && !this.policy.isFresh ? unavailable() : caller;
  }
}

export function hasRole(held: Grant[], wanted: readonly Grant[]): boolean {
  return held.some((role) => role === 'administrator' || wanted.includes(role));
}
