import type * as OpenApi from '@alicloud/openapi-core';
import type { Person } from '@frontrow/contracts/user';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { circuitBreaker, ConsecutiveBreaker, handleAll, timeout, TimeoutStrategy, wrap } from 'cockatiel';
import { UserConfig } from '../config';

export const VERIFICATION_DEADLINE_MS = 4000;

const ID2_META_VERIFY = {
  action: 'Id2MetaVerify',
  version: '2019-03-07',
  style: 'RPC',
  protocol: 'HTTPS',
  method: 'POST',
  pathname: '/',
  authType: 'AK',
  reqBodyType: 'formData',
  bodyType: 'json',
};
/** By BizCode: they belong together, they do not, and the register has no such number. */
const MATCHES: Record<string, boolean> = { 1: true, 2: false, 3: false };

interface Answer {
  body?: { Code?: string; ResultObject?: { BizCode?: string } };
}

/** Aliyun's two-element check (身份二要素核验) of a name and a resident ID number. Every answer is paid for. */
@Injectable()
export class AliyunVerification {
  private readonly patience = wrap(
    circuitBreaker(handleAll, { halfOpenAfter: 10_000, breaker: new ConsecutiveBreaker(5) }),
    timeout(VERIFICATION_DEADLINE_MS, TimeoutStrategy.Aggressive),
  );

  constructor(
    private readonly config: UserConfig,
    private readonly log: Log,
  ) {}

  get isConnected(): boolean {
    return this.config.verification !== undefined;
  }

  /** Undefined when the provider gave no verdict. */
  async matches(person: Person): Promise<boolean | undefined> {
    const sdk = await loadSdk();
    try {
      return await this.patience.execute(() => this.ask(sdk, person));
    } catch (error) {
      // The code alone: the SDK's messages quote the request.
      const { code, name } = error as { code?: string; name: string };
      this.log.warn('The verification service gave no verdict', { cause: code ?? name });
      return undefined;
    }
  }

  private async ask({ default: Client, $OpenApiUtil }: typeof OpenApi, person: Person): Promise<boolean> {
    const { apiUrl = '', ...keys } = this.config.verification ?? {};
    const { host, protocol } = new URL(apiUrl);
    const deadlines = { connectTimeout: VERIFICATION_DEADLINE_MS, readTimeout: VERIFICATION_DEADLINE_MS };
    const place = { endpoint: host, protocol: protocol.slice(0, -1) };
    const form = { ParamType: 'normal', UserName: person.name, IdentifyNum: person.documentNumber };
    const { body }: Answer = await new Client(new $OpenApiUtil.Config({ ...keys, ...place, ...deadlines })).callApi(
      new $OpenApiUtil.Params(ID2_META_VERIFY),
      new $OpenApiUtil.OpenApiRequest({ body: form }),
      {} as never,
    );
    const matches = MATCHES[body?.ResultObject?.BizCode ?? ''];
    if (body?.Code === '200' && matches !== undefined) return matches;
    throw Object.assign(new Error('The reply has no verdict.'), { code: body?.Code });
  }
}

/** The SDK is hundreds of modules, which most installations never need. */
async function loadSdk(): Promise<typeof OpenApi> {
  const imported = await import('@alicloud/openapi-core');
  // Node gives a CommonJS module's exports as `default`; a compiler that rewrites the import gives them directly.
  return 'default' in imported.default ? (imported.default as unknown as typeof OpenApi) : imported;
}
