import type { Language } from '@frontrow/contracts';
import { readAccount, sendSignInCode, signIn, type Session } from '@frontrow/contracts/user';
import { Client } from '@frontrow/service';
import type { Actor } from './actors';
import type { TestBox } from './test-box';

type Site = Pick<TestBox, 'url' | 'actors' | 'sandbox'>;

let phones = 0;

export function newPhone(): string {
  return String(13_900_000_000 + ++phones);
}

export async function askForCode(box: Site, phone: string): Promise<string> {
  await box.actors.anyone.expect(sendSignInCode, { body: { phone } });
  return (await box.sandbox.sms(phone)).findLast(({ params }) => params.code)?.params.code ?? '';
}

/** A fan with a real account, for tests that need their phone or session. */
export async function signInFan(
  box: Site,
  language: Language = 'zh',
  phone: string = newPhone(),
): Promise<Actor & Session & { phone: string }> {
  const code = await askForCode(box, phone);
  const session = await box.actors.anyone.expect(signIn, { body: { phone, code, language } });
  const client = new Client(box.url, session.accessToken);
  return Object.assign(client, session, { phone, id: (await client.expect(readAccount)).id });
}
