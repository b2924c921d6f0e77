import { invalidInput, notFound, type Language, type Refusal } from '@frontrow/contracts';
import { ways, type NoticeKindList, type Template, type Way } from '@frontrow/contracts/notify';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { NotifyConfig } from '../config';
import { noticeKinds, type KindName } from './kinds';
import { paramNames, textToApprove } from './wording';

const kindNames = Object.keys(noticeKinds) as KindName[];

/** The templates that the providers have approved. */
@Injectable()
export class Templates {
  private readonly approved = new ReadCache((kind) => this.read(kind), { ttlMs: 2000, max: kindNames.length });
  private readonly providers: Record<Way, { fallbackTemplateCode?: string } | undefined>;

  constructor(
    private readonly database: Database,
    private readonly config: NotifyConfig,
  ) {
    this.providers = { sms: config.sms, wechat: config.wechatAccount };
  }

  /** A template in the other language is better than no message. */
  async find(way: Way, kind: KindName, language: Language): Promise<Template | undefined> {
    const approved = (await this.approved.get(kind)).filter((template) => template.way === way);
    const code = this.providers[way]?.fallbackTemplateCode;
    const fallback = code ? { way, language, code, keywords: paramNames(kind) } : undefined;
    return approved.find((template) => template.language === language) ?? approved[0] ?? fallback;
  }

  async list(): Promise<NoticeKindList> {
    const items = kindNames.map(async (kind) => ({
      kind,
      title: noticeKinds[kind].title,
      text: textToApprove(kind, this.config.publicUrl),
      params: paramNames(kind),
      ways: [...noticeKinds[kind].ways],
      templates: await this.read(kind),
    }));
    return {
      items: await Promise.all(items),
      connected: ways.filter((way) => this.providers[way]),
      lenient: ways.filter((way) => this.providers[way]?.fallbackTemplateCode),
    };
  }

  async choose(name: string, templates: Template[]): Promise<Refusal | undefined> {
    const kind = kindNames.find((candidate) => candidate === name);
    if (!kind) return notFound();
    const params = paramNames(kind);
    if (templates.some(({ way, keywords }) => way === 'wechat' && keywords.length !== params.length)) {
      return invalidInput({ detail: `A WeChat template needs one keyword for each of: ${params.join(', ')}.` });
    }
    await this.database.run('REPLACE INTO notice_template VALUES (?, ?)', [kind, JSON.stringify(templates)]);
    this.approved.forget(kind);
    return undefined;
  }

  private async read(kind: string): Promise<Template[]> {
    const sql = 'SELECT templates FROM notice_template WHERE kind = ?';
    return (await this.database.row<{ templates: Template[] }>(sql, [kind]))?.templates ?? [];
  }
}
