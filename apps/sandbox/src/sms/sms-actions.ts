import { beijingTime, compactDay, newSerial, parseJson, type Fields } from '../formats';
import { ALIYUN } from '../keys';
import type { World } from '../world';
import { localNumber } from './phones';

export interface SmsAnswer {
  Code: string;
  [field: string]: unknown;
}

const MAX_PARAM_LENGTH = 35;
const SEND_STATUSES = { pending: 1, failed: 2, delivered: 3 };

export function sendSms({ phones, faults }: World, request: Fields): SmsAnswer {
  const { smsError, smsLimits, smsDelivery: delivery } = faults.now;
  const { TemplateCode: templateCode, OutId: outId } = request;
  const phone = localNumber(request.PhoneNumbers ?? '');
  const params = parseJson<Record<string, string>>(request.TemplateParam ?? '{}');
  if (smsError) return { Code: smsError };
  if (request.SignName !== ALIYUN.signName) return { Code: 'isv.SMS_SIGNATURE_ILLEGAL' };
  if (!templateCode) return { Code: 'isv.SMS_TEMPLATE_ILLEGAL' };
  if (!/^1[3-9]\d{9}$/.test(phone)) return { Code: 'isv.MOBILE_NUMBER_ILLEGAL' };
  if (typeof params !== 'object') return { Code: 'isv.INVALID_JSON_PARAM' };
  const values = Object.values(params);
  if (values.some((value) => typeof value !== 'string')) return { Code: 'isv.INVALID_JSON_PARAM' };
  if (values.some((value) => /https?:\/\//.test(value))) return { Code: 'isv.PARAM_NOT_SUPPORT_URL' };
  if (values.some((value) => value.length > MAX_PARAM_LENGTH)) return { Code: 'isv.PARAM_LENGTH_LIMIT' };

  const sms = { phone, templateCode, params, outId, delivery, bizId: `${newSerial()}^0`, sentAtMs: Date.now() };
  if (smsLimits && phones.isOverLimit(sms)) return { Code: 'isv.BUSINESS_LIMIT_CONTROL' };
  phones.add(sms);
  return { Code: 'OK', BizId: sms.bizId };
}

export function querySendDetails({ phones }: World, request: Fields): SmsAnswer {
  const [page, size] = [Number(request.CurrentPage), Number(request.PageSize)];
  if (!(page >= 1 && size >= 1 && size <= 50)) return { Code: 'isv.INVALID_PARAMETERS' };
  const found = phones.sentTo(request.PhoneNumber ?? '').filter((sms) => compactDay(sms.sentAtMs) === request.SendDate);
  const records = found
    .reverse()
    .slice((page - 1) * size, page * size)
    .map((sms) => ({
      PhoneNum: sms.phone,
      TemplateCode: sms.templateCode,
      OutId: sms.outId,
      SendDate: beijingTime(sms.sentAtMs),
      SendStatus: SEND_STATUSES[sms.delivery],
      ErrCode: { pending: '', failed: 'MOBILE_NOT_ON_SERVICE', delivered: 'DELIVERED' }[sms.delivery],
    }));
  return { Code: 'OK', TotalCount: found.length, SmsSendDetailDTOs: { SmsSendDetailDTO: records } };
}
