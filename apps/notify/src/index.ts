import { AppDefinition } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { NotifyConfig } from './config';
import { sms } from './sms/sms.feature';

export const notifyApp = new AppDefinition('notify', NotifyConfig, [...domainFeatures, sms]);
