import { api, language, randomKey, signedIn, startSession, stored, whenSignedOut } from '@frontrow/web';
import type { LocationQuery, Router } from 'vue-router';
import { browserKind } from '@/features/paying/browser-kind';
import { deviceLabel } from '@/features/sign-in/device-label';

export const RETURN_PATH = '/wechat/return';
export const inWechat = browserKind() === 'wechat';

const trip = stored<{ verifier: string; next: string }>('wechat-trip');
/** Remembered, so that a wallet opened with no signal waits for nothing. */
const bound = stored<true>('wechat-bound');
whenSignedOut(() => (bound.value = null));

export function destination(): string {
  return trip.value?.next ?? '/';
}

export async function leaveForWechat(next: string): Promise<void> {
  const verifier = randomKey();
  const { url } = await api.post('/api/wechat/authorizations', { body: { verifier }, retry: false });
  trip.value = { verifier, next };
  location.replace(url);
}

/** A browser that never set out has no verifier that fits, and the server refuses it. */
export async function returnFromWechat({ code, state }: LocationQuery): Promise<void> {
  const verifier = trip.value?.verifier ?? randomKey();
  const body = { code: String(code), state: String(state), verifier, language: language.value, label: deviceLabel() };
  if (signedIn.value) await api.post('/api/account/wechat', { body });
  else startSession(await api.post('/api/wechat/sessions', { body }));
  bound.value = true;
}

/** Makes the trip before the first page opens, so that it never comes out of the time a fan has to pay. */
export function enterThroughWechat(router: Router): void {
  if (!inWechat) return;
  router.beforeEach(
    (to) =>
      to.path === RETURN_PATH ||
      leaveIfNeeded(to.fullPath).then(
        (left) => !left,
        () => true,
      ),
  );
}

async function leaveIfNeeded(next: string): Promise<boolean> {
  // Noted for a signed-in fan too, or signing out would sign them straight back in.
  const isFirstPage = isFirstTry('guest');
  if (signedIn.value) {
    if (bound.value) return false;
    const { id, wechatBound } = await api.get('/api/account', { retry: false });
    if (wechatBound) bound.value = true;
    if (wechatBound || !isFirstTry(id)) return false;
  } else if (!isFirstPage) return false;
  await leaveForWechat(next);
  return true;
}

/** One try a visit, so that a failure cannot become a loop. */
function isFirstTry(who: string): boolean {
  const key = `frontrow:wechat-tried:${who}`;
  const tried = sessionStorage.getItem(key);
  sessionStorage.setItem(key, 'yes');
  return !tried;
}
