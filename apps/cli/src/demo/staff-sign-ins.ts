import { Refusal, roles } from '@frontrow/contracts';
import { enrolStaff, usernameTaken } from '@frontrow/contracts/user';
import { unlessRefused, type Client } from '@frontrow/service';

/** No secret: a demo listens on loopback only, and `frontrow up` refuses its data. */
export const DEMO_PASSWORD = 'frontrow-demo';

/** One member of staff for each role, named after it. */
export async function addDemoStaff(user: Client): Promise<void> {
  await Promise.all(
    roles.map(async (role) => {
      const body = { username: role, name: `Demo ${role}`, roles: [role], password: DEMO_PASSWORD };
      const answer = await user.call(enrolStaff, { body });
      if (!(answer instanceof Refusal && answer.code === usernameTaken().code)) unlessRefused(enrolStaff, answer);
    }),
  );
}
