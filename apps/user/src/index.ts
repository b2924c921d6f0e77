import { deadLetterDesk } from '@frontrow/messaging';
import { AppDefinition, defence } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { accounts } from './accounts/accounts.feature';
import { allowances } from './allowances/allowances.feature';
import { apiKeys } from './api-keys/api-keys.feature';
import { attendees } from './attendees/attendees.feature';
import { auditLog } from './audit-log/audit-log.feature';
import { UserConfig } from './config';
import { follows } from './follows/follows.feature';
import { kick } from './kick/kick.feature';
import { membership } from './membership/membership.feature';
import { organiser } from './organiser/organiser.feature';
import { policy } from './policy/policy.feature';
import { risk } from './risk/risk.feature';
import { sessions } from './sessions/sessions.feature';
import { staffNames } from './staff-names/staff-names.feature';
import { staff } from './staff/staff.feature';
import { verification } from './verification/verification.feature';
import { wechat } from './wechat/wechat.feature';
import { privacy } from './privacy/privacy.feature';

export const userApp = new AppDefinition('user', UserConfig, [
  ...domainFeatures,
  accounts,
  allowances,
  apiKeys,
  attendees,
  auditLog,
  follows,
  kick,
  deadLetterDesk,
  defence,
  membership,
  organiser,
  policy,
  risk,
  sessions,
  staff,
  staffNames,
  verification,
  wechat,
  privacy,
]);
