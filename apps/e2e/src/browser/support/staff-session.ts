import { randomBytes } from 'node:crypto';
import type { Role } from '@frontrow/contracts';
import { enrolStaff, signInStaff, type Session } from '@frontrow/contracts/user';
import type { TestBox } from '../../support/test-box';

/** Signs in a new member of staff with a real account, which the console needs. For a fan, use `signInFan`. */
export async function staffSession(
  box: TestBox,
  ...roles: Role[]
): Promise<Session & { username: string; password: string }> {
  const account = { username: `lin.${randomBytes(3).toString('hex')}`, password: randomBytes(12).toString('hex') };
  await box.actors
    .service(box.service('user').url)
    .expect(enrolStaff, { body: { ...account, name: 'Lin Yue', roles } });
  return { ...account, ...(await box.actors.anyone.expect(signInStaff, { body: account })) };
}
