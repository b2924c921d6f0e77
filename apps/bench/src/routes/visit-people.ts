import { randomUUID } from 'node:crypto';
import * as user from '@frontrow/contracts/user';
import { newPerson } from '@frontrow/e2e/support/buy';
import { newPhone } from '@frontrow/e2e/support/sign-in';
import { Client } from '@frontrow/service';
import { TOTP } from 'otpauth';
import type { Tour } from './tour';

export async function visitAccounts(tour: Tour): Promise<void> {
  const { known, arena } = tour;
  const byText = async (): Promise<{ phone: string; code?: string }> => {
    const phone = newPhone();
    await tour.visit(user.sendSignInCode, { body: { phone } });
    return { phone, code: (await arena.sandbox.sms(phone)).at(-1)?.params.code };
  };
  const byWechat = async (): Promise<user.WechatProof> => {
    const verifier = randomUUID();
    const { url = arena.url } = (await tour.visit(user.startWechatSignIn, { body: { verifier } })) ?? {};
    const { code } = await arena.sandbox.wechatCode(verifier);
    return { verifier, code, state: new URL(url).searchParams.get('state') ?? '' };
  };

  const session = await tour.visit(user.signIn, { body: await byText() });
  const renewed = await tour.visit(user.refreshSession, { body: { refreshToken: session?.refreshToken } });
  await tour.visit(user.bindWechat, { body: await byWechat(), as: new Client(arena.url, renewed?.accessToken) });
  await tour.visit(user.signOut, { body: { refreshToken: renewed?.refreshToken } });
  const as = new Client(arena.url, (await tour.visit(user.signInWithWechat, { body: await byWechat() }))?.accessToken);
  await tour.visit(user.addPhone, { body: await byText(), as });
  const params = { accountId: (await as.expect(user.readAccount)).id };
  const sessionId = (await as.expect(user.listSessions)).items[0]?.id;
  await tour.visit(user.endSession, { params: { sessionId }, as });
  await tour.visit(user.kickFan, { params });
  await tour.make('restrictionId', user.addBlock, { body: { subject: params.accountId } });
  await tour.make('attendeeId', user.addAttendee, { body: user.withConsent(newPerson()) });
  await tour.visit(user.changeFollow, { params: { subjectId: known.matchId }, body: { wanted: true } });
  await tour.visit(user.changeMatchAlert, { params: { alert: user.matchAlerts[0] } });
  await tour.walk(user.searchRestrictions, user.liftRestriction, user.removeAttendee, user.changeAccount);
  await tour.walk(user.findAccount, user.grantLevel, user.saveReadingPosition);
}

export async function visitStaff(tour: Tour): Promise<void> {
  const { known, arena } = tour;
  Object.assign(known, { username: randomUUID(), password: randomUUID(), newPassword: randomUUID() });
  await tour.make('staffMemberId', user.addStaff);
  const as = new Client(arena.url, (await tour.visit(user.signInStaff))?.accessToken);
  await tour.visit(user.readOwnStaff, { as });
  const { secret } = (await tour.visit(user.beginTotp, { as })) ?? {};
  await tour.visit(user.confirmTotp, { body: { code: new TOTP({ secret }).generate() }, as });
  await tour.visit(user.removeTotp, { as });
  await tour.visit(user.changeOwnPassword, { as });
  await tour.walk(user.changeStaff, user.resetStaff, user.changeOrganiser);
  await tour.visit(user.changeSettings, { body: { changes: { commentsEnabled: true } } });
  await tour.visit(user.replayDeadLetters);
}
