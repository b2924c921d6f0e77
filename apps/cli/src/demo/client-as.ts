import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, type ReplyOf, type Route } from '@frontrow/contracts';
import { Keyring, newId, type MasterKeys } from '@frontrow/secrets';
import { AccessTokens, Client, type Caller, type RouteInput } from '@frontrow/service';

const MOST_TRIES = 10;

/** On a slow machine, apps that have only just started can miss each other's deadlines. */
class PatientClient extends Client {
  override async call<R extends Route>(route: R, input: RouteInput<R> = {}): Promise<ReplyOf<R> | Refusal> {
    const keyed = { key: route.idempotent && newId(), ...input };
    for (let tries = 1; ; tries++) {
      const answer = await super.call(route, keyed);
      if (!(answer instanceof Refusal && answer.problem.status === 503) || tries === MOST_TRIES) return answer;
      await sleep(1000);
    }
  }
}

/** With a token of its own, because whoever tries the demo may have changed the printed sign-ins. */
export function clientAs(caller: Caller, url: string, masterKeys: MasterKeys): Client {
  const token = new AccessTokens(new Keyring(masterKeys)).sign(caller, new Date(Date.now() + 600_000));
  return new PatientClient(url, token);
}
