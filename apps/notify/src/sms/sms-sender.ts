import type { Language } from '@frontrow/contracts';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { NotifyConfig } from '../config';
import { Templates } from '../kinds/templates';
import { paramNames, paramValue, type StoredContent } from '../kinds/wording';
import { AliyunSms, type SendResult } from './aliyun-sms';
import { SmsBudget } from './sms-budget';

const MOST_PARAM_UNITS = 35;

/** Sends one SMS with its approved template, within the day's budget. */
@Injectable()
export class SmsSender {
  readonly provider?: AliyunSms;

  constructor(
    private readonly templates: Templates,
    private readonly budget: SmsBudget,
    config: NotifyConfig,
    log: Log,
  ) {
    this.provider = config.sms && new AliyunSms(config.sms);
    if (!this.provider && config.background) {
      log.warn('There are no "sms" settings: fans cannot sign in by phone, and get no notices by SMS');
    }
  }

  async send(outId: string, phone: string, language: Language, content: StoredContent): Promise<SendResult> {
    if (!this.provider) return { status: 'alert', reason: 'not_connected' };
    const template = await this.templates.find('sms', content.kind, language);
    if (!template) return { status: 'alert', reason: 'no_template' };
    const purpose = content.kind === 'sign_in_code' ? 'codes' : 'notices';
    if (!(await this.budget.take(purpose))) return { status: 'alert', reason: 'over_budget' };

    const params = Object.fromEntries(
      paramNames(content.kind).map((name) => [name, paramValue(content, name, template.language, MOST_PARAM_UNITS)]),
    );
    const result = await this.provider.send({ phone, templateCode: template.code, params, outId });
    if (!['accepted', 'unknown', 'retry'].includes(result.status)) await this.budget.giveBack(purpose);
    return result;
  }
}
