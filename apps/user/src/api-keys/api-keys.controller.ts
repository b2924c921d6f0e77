import type { Page, Refusal } from '@frontrow/contracts';
import { issueApiKey, listApiKeys, revokeApiKey, type ApiKey, type IssuedApiKey } from '@frontrow/contracts/user';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ApiKeys } from './api-keys';

@Controller()
export class ApiKeysController {
  constructor(
    private readonly keys: ApiKeys,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listApiKeys)
  list({ query }: Call<typeof listApiKeys>): Promise<Page<ApiKey>> {
    return this.keys.list(query);
  }

  @Serve(issueApiKey)
  issue(call: Call<typeof issueApiKey>): Promise<IssuedApiKey | Refusal> {
    return this.idempotency.once(call, (tx) => this.keys.issue(tx, call.body));
  }

  @Serve(revokeApiKey)
  revoke({ params }: Call<typeof revokeApiKey>): Promise<Refusal | undefined> {
    return this.keys.revoke(params.apiKeyId);
  }
}
