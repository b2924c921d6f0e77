import type { Language } from '@frontrow/contracts';
import { Database } from '@frontrow/database';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { NotifyConfig } from '../config';
import { AliyunSms } from './aliyun-sms';

/** The provider, and the templates that it has approved. */
@Injectable()
export class SmsSender {
  readonly provider?: AliyunSms;

  constructor(
    private readonly database: Database,
    private readonly config: NotifyConfig,
    log: Log,
  ) {
    this.provider = config.sms && new AliyunSms(config.sms);
    if (!this.provider && config.background) {
      log.warn('There are no "sms" settings: fans cannot sign in by phone, and notices reach only the inbox');
    }
  }

  /** A template in the other language is better than no message. */
  async templateFor(kind: string, language: Language): Promise<{ code: string; language: Language } | undefined> {
    const approved = await this.database.row<{ code: string; language: Language }>(
      'SELECT code, language FROM sms_template WHERE kind = ? ORDER BY language = ? DESC LIMIT 1',
      [kind, language],
    );
    const code = this.config.sms?.fallbackTemplateCode;
    return approved ?? (code ? { code, language } : undefined);
  }
}
