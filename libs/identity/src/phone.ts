import { compact } from './compact';
import type { IdentityFault } from './fault';

/** A mainland mobile number, as its 11 digits. */
export function readPhone(typed: string): { phone: string } | IdentityFault {
  const phone = /^(?:\+?86|0086)?(1[3-9]\d{9})$/.exec(compact(typed).replace(/[().]/g, ''))?.[1];
  if (phone) return { phone };
  return { fault: 'PHONE_FORMAT', message: 'A mainland mobile number has 11 digits and starts with 13 to 19.' };
}
