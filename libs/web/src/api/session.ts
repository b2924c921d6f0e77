import { computed, watch } from 'vue';
import { stored } from '../state/stored';
import { ApiError, type Schemas } from './api-error';
import { send } from './send';

type Session = Schemas['Session'];

const session = stored<Session>('session');
let refreshing: Promise<void> | undefined;

export const signedIn = computed(() => session.value !== null);

export function accessToken(): string | undefined {
  return session.value?.accessToken;
}

/** For a connection, which cannot be told to try again with a new token as a request is. */
export async function freshAccessToken(): Promise<string | undefined> {
  const current = session.value;
  if (current && Date.parse(current.accessExpiresAt) < Date.now() + 5000) await refreshSession(current.accessToken);
  return accessToken();
}

export function startSession({ accessToken, accessExpiresAt, refreshToken }: Session): void {
  session.value = { accessToken, accessExpiresAt, refreshToken };
}

/** Forgets the session first, so that signing out works on this device even with no signal. */
export async function signOut(): Promise<void> {
  const refreshToken = session.value?.refreshToken;
  session.value = null;
  if (refreshToken) await Promise.allSettled([send('post', '/api/sessions/sign-out', { body: { refreshToken } })]);
}

/** Runs whenever nobody is signed in: at the start, at sign-out in any tab, and when the server ends the session. */
export function whenSignedOut(forget: () => void): void {
  watch(signedIn, (isIn) => isIn || forget(), { immediate: true, flush: 'sync' });
}

/** Replaces a refused access token, once for all the requests and tabs that found it refused. */
export function refreshSession(refused: string): Promise<void> {
  async function refresh(): Promise<void> {
    // Web Locks need https. Without them two tabs may both ask, and the first answer is the one kept.
    if ('locks' in navigator) await navigator.locks.request('session', () => replaceToken(refused));
    else await replaceToken(refused);
  }
  return (refreshing ??= refresh().finally(() => (refreshing = undefined)));
}

async function replaceToken(refused: string): Promise<void> {
  const old = session.value;
  if (old?.accessToken !== refused) return;
  let next: Session | null = null;
  try {
    next = (await send('post', '/api/sessions/refresh', { body: { refreshToken: old.refreshToken } })) as Session;
  } catch (error) {
    if (!(error instanceof ApiError) || error.unsettled) throw error;
  }
  if (accessToken() === refused) session.value = next;
}
