import { Refusal, roles } from '@frontrow/contracts';
import { enrolStaff, usernameTaken } from '@frontrow/contracts/user';
import { Keyring, type MasterKeys } from '@frontrow/secrets';
import { AccessTokens, Client, unlessRefused } from '@frontrow/service';

/** No secret: a demo listens on loopback only, and `frontrow up` refuses its data. */
export const DEMO_PASSWORD = 'frontrow-demo';

/** One member of staff for each role, named after it. */
export async function addDemoStaff(userUrl: string, masterKeys: MasterKeys): Promise<void> {
  const tokens = new AccessTokens(new Keyring(masterKeys));
  const user = new Client(userUrl, tokens.sign({ kind: 'service', id: 'demo' }, new Date(Date.now() + 600_000)));
  await Promise.all(
    roles.map(async (role) => {
      const body = { username: role, name: `Demo ${role}`, roles: [role], password: DEMO_PASSWORD };
      const answer = await user.call(enrolStaff, { body });
      if (!(answer instanceof Refusal && answer.code === usernameTaken().code)) unlessRefused(enrolStaff, answer);
    }),
  );
}
