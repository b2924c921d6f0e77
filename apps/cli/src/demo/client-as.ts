import { Keyring, type MasterKeys } from '@frontrow/secrets';
import { AccessTokens, Client, type Caller } from '@frontrow/service';

/** With a token of its own, because whoever tries the demo may have changed the printed sign-ins. */
export function clientAs(caller: Caller, url: string, masterKeys: MasterKeys): Client {
  return new Client(url, new AccessTokens(new Keyring(masterKeys)).sign(caller, new Date(Date.now() + 600_000)));
}
