import { tooManyRequests, type Refusal } from '@frontrow/contracts';
import { smsUnavailable, type CodeToText } from '@frontrow/contracts/notify';
import { newId } from '@frontrow/secrets';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { SmsSender } from './sms-sender';

/** A code skips the queue: the fan is waiting, and it must not be stored. */
@Injectable()
export class TextSignInCode {
  constructor(
    private readonly sender: SmsSender,
    private readonly log: Log,
  ) {}

  async run({ phone, code, language }: CodeToText): Promise<Refusal | undefined> {
    const { provider } = this.sender;
    if (!provider) return smsUnavailable({ detail: 'This installation has no SMS settings.' });
    const template = await this.sender.templateFor('sign_in_code', language);
    if (!template) return smsUnavailable({ detail: 'No SMS template is set for sign-in codes.' });

    const result = await provider.send({ phone, templateCode: template.code, params: { code }, outId: newId() });
    if (result.status === 'accepted') return undefined;
    if (result.status === 'wait') return tooManyRequests({ retryAfterSeconds: 60 });
    this.log[result.status === 'alert' ? 'error' : 'warn']('A sign-in code was not accepted', result);
    // It may have gone, so let the fan look for it. They can ask for another.
    return result.status === 'unknown' || result.status === 'retry' ? undefined : smsUnavailable();
  }
}
