import { AppDefinition } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { broadcasts } from './broadcasts/broadcasts.feature';
import { NotifyConfig } from './config';
import { dispatches } from './dispatches/dispatches.feature';
import { guests } from './guests/guests.feature';
import { kinds } from './kinds/kinds.feature';
import { matchAlerts } from './match-alerts/match-alerts.feature';
import { notices } from './notices/notices.feature';
import { offers } from './offers/offers.feature';
import { purchases } from './purchases/purchases.feature';
import { reminders } from './reminders/reminders.feature';
import { shows } from './shows/shows.feature';
import { sms } from './sms/sms.feature';
import { webhooks } from './webhooks/webhooks.feature';
import { changes } from './changes/changes.feature';
import { privacy } from './privacy/privacy.feature';

export const notifyApp = new AppDefinition('notify', NotifyConfig, [
  ...domainFeatures,
  broadcasts,
  dispatches,
  kinds,
  matchAlerts,
  notices,
  offers,
  purchases,
  guests,
  reminders,
  shows,
  sms,
  webhooks,
  changes,
  privacy,
]);
