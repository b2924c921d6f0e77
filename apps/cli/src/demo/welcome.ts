import { roles } from '@frontrow/contracts';
import { describeSites } from '../installation/sites';
import { DEMO_COUPON } from './sample-organiser';
import { DEMO_PASSWORD } from './staff-sign-ins';

export function welcome(url: string, sandboxUrl: string): string {
  return `Frontrow is ready at ${url}

${describeSites(url)}
  SMS inbox  ${sandboxUrl}/sms

Fans sign in with any mobile number, such as 13800138000, and read their code in the SMS inbox.
The coupon ${DEMO_COUPON} takes 10% off an order.
Staff sign in to the console and the gate:

  Username   ${roles.join(', ')}
  Password   ${DEMO_PASSWORD}

Payments are pretend. Ctrl-C stops everything.`;
}
