import type { FetchResponse, MaybeOptionalInit } from 'openapi-fetch';
import { withChallenges } from '../defence/challenge';
import { deviceHeaders } from '../defence/device';
import { keyedPaths, type paths } from '../generated/api';
import { isRefusal } from './api-error';
import { randomKey, withKey } from './idempotency';
import { withRetries } from './retry';
import { send, type Method, type Sending } from './send';
import { accessToken, refreshSession } from './session';

interface Options extends Pick<Sending, 'headers' | 'timeoutMs'> {
  /** Fail at once, for callers that poll or have something better to do without a network. */
  retry?: false;
}

type PathOf<M extends Method> = { [Path in keyof paths]: paths[Path][M] extends object ? Path : never }[keyof paths];
type InitOf<M extends Method, Path extends keyof paths> = NonNullable<MaybeOptionalInit<paths[Path], M>> & Options;

type Call<M extends Method> = <Path extends PathOf<M>, Init extends InitOf<M, Path> = InitOf<M, Path>>(
  path: Path,
  ...init: object extends InitOf<M, Path> ? [Init?] : [Init]
) => Promise<NonNullable<FetchResponse<NonNullable<paths[Path][M]>, Init, `${string}/${string}`>['data']>>;

async function sendAsUser(method: Method, path: string, sending: Sending): Promise<unknown> {
  const sendWith = (token?: string): Promise<unknown> =>
    send(method, path, {
      ...sending,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...sending.headers },
    });
  const token = accessToken();
  try {
    return await sendWith(token);
  } catch (error) {
    if (!token || !isRefusal(error, 'SIGN_IN_NEEDED')) throw error;
    await refreshSession(token);
    return sendWith(accessToken());
  }
}

function caller<M extends Method>(method: M): Call<M> {
  function call(path: string, { retry, ...sending }: Sending & Options = {}): Promise<unknown> {
    const keyed = method === 'post' && keyedPaths.includes(path);
    const sendWith = (key?: string): Promise<unknown> => {
      const headers = { ...(key && { 'Idempotency-Key': key }), ...deviceHeaders(), ...sending.headers };
      const attempt = (): Promise<unknown> =>
        withChallenges((solved) => sendAsUser(method, path, { ...sending, headers: { ...headers, ...solved } }));
      return retry === false ? attempt() : withRetries(attempt, keyed || method !== 'post');
    };
    if (!keyed) return sendWith();
    if (sending.body instanceof Blob) return sendWith(randomKey());
    return withKey(JSON.stringify([path, sending.params, sending.body]), sendWith);
  }
  return call as Call<M>;
}

/** Gives the reply or throws an `ApiError`. Tokens, idempotency keys, challenges and retries are seen to. */
export const api = { get: caller('get'), post: caller('post'), put: caller('put'), delete: caller('delete') };
