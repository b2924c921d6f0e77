import { Templates } from '@frontrow/notify/kinds/templates';
import { attemptNoOf } from '@frontrow/payment/channels/merchant-numbers';
import { PaymentChannels } from '@frontrow/payment/channels/payment-channels';
import type { ChannelName } from '@frontrow/contracts/payment';
import { newId } from '@frontrow/secrets';
import type { Visit } from '../box/visit-box';
import { failed, isLoopback, ok, warning, type Verdict } from './verdict';

/** Asks about a payment that does not exist. "Not found" shows that the channel accepts our id and signature. */
export async function checkChannel({ box, installation }: Visit, name: ChannelName): Promise<Verdict> {
  const channels = box.service('payment').get(PaymentChannels);
  const channel = channels.find(name);
  if (channels.all.length === 0) return failed('No payment channel is configured, so nobody can pay.');
  if (!channel) return warning('Not configured, so fans are not offered it.');

  const answer = await channel.query(attemptNoOf(newId()));
  if (answer.status === 'unknown') return failed(`A signed query was not answered: ${answer.reason}`);
  const url = name === 'alipay' ? installation.alipay?.gatewayUrl : installation.wechatPay?.apiUrl;
  if (url && isLoopback(url)) return warning('A sandbox answered a signed query. No real money moves.');
  return ok('Answered a signed query.');
}

export async function checkSms({ box, installation: { sms } }: Visit): Promise<Verdict> {
  if (!sms) return failed('There are no sms settings, so fans cannot sign in by phone.');
  const template = await box.service('notify').get(Templates).find('sms', 'sign_in_code', 'zh');
  if (!template) return failed('No template is set for sign-in codes. Enter its code in the console.');
  if (isLoopback(sms.apiUrl)) return warning('Messages go to a sandbox, and reach no phone.');
  return ok('Configured, with a template for sign-in codes. Sign in once to prove it.');
}
