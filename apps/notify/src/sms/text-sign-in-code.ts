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
    const result = await this.sender.send(newId(), phone, language, { kind: 'sign_in_code', params: { code } });
    if (result.status === 'accepted') return undefined;
    if (result.status === 'wait') return tooManyRequests({ retryAfterSeconds: 60 });
    this.log[result.status === 'alert' ? 'error' : 'warn']('A sign-in code was not accepted', result);
    // It may have gone, so let the fan look for it. They can ask for another.
    return result.status === 'unknown' || result.status === 'retry'
      ? undefined
      : smsUnavailable({ detail: `The cause is ${result.reason}.` });
  }
}
