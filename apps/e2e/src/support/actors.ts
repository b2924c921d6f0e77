import type { Role } from '@frontrow/contracts';
import { Keyring, newId, type MasterKeys } from '@frontrow/secrets';
import { AccessTokens, Client, type Caller } from '@frontrow/service';

export type Actor = Client & { id: string };

/** Signs tokens with an installation's own keys, so that a crowd need not wait for SMS codes. */
export class Actors {
  private readonly tokens: AccessTokens;
  readonly anyone: Client;

  constructor(
    private readonly url: string,
    masterKeys: MasterKeys,
  ) {
    this.tokens = new AccessTokens(new Keyring(masterKeys));
    this.anyone = new Client(url);
  }

  fan(id: string = newId(), url?: string): Actor {
    return this.as({ kind: 'fan', id, sessionId: newId() }, url);
  }

  staff(...roles: Role[]): Actor {
    return this.as({ kind: 'staff', id: newId(), sessionId: newId(), roles });
  }

  /** For the internal routes of the app at `url`. */
  service(url: string): Actor {
    return this.as({ kind: 'service', id: 'test' }, url);
  }

  private as(caller: Caller, url: string = this.url): Actor {
    const token = this.tokens.sign(caller, new Date(Date.now() + 3_600_000));
    return Object.assign(new Client(url, token), { id: caller.id });
  }
}
