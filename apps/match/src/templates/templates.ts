import { notFound, readPage, Refusal, type Page, type PageQuery } from '@frontrow/contracts';
import type { ShowTemplate, TemplateInput } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { refuseUnknownImage } from '../images/images';
import { Plans } from '../shows/plans';
import { refuseBadPrices } from '../shows/show-rules';
import { TemplateRow } from './template.entity';

@Injectable()
export class Templates {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly plans: Plans,
  ) {}

  list(query: PageQuery): Promise<Page<ShowTemplate>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    const read = async (take: number): Promise<ShowTemplate[]> => {
      const rows = await this.database.manager.find(TemplateRow, { where, order: { id: 'DESC' }, take });
      return rows.map(({ id, content }) => ({ id, ...content }));
    };
    return readPage(query, read, ({ id }) => id);
  }

  async create(call: CreatingCall, content: TemplateInput): Promise<ShowTemplate | Refusal> {
    const refused = await this.refuseUnsound(content);
    if (refused) return refused;
    return this.catalogue.create(call, async (tx) => {
      const id = newId();
      await tx.manager.insert(TemplateRow, { id, content });
      return { id, ...content };
    });
  }

  async change(id: string, content: TemplateInput): Promise<ShowTemplate | Refusal> {
    const refused = await this.refuseUnsound(content);
    if (refused) return refused;
    const { affected } = await this.database.manager.update(TemplateRow, { id }, { content });
    return affected ? { id, ...content } : notFound();
  }

  async delete(id: string): Promise<undefined> {
    await this.database.manager.delete(TemplateRow, { id });
    return undefined;
  }

  private async refuseUnsound({ planId, prices = [], posterUrl }: TemplateInput): Promise<Refusal | undefined> {
    const seating = await this.plans.seatingOf(planId);
    if (seating instanceof Refusal) return seating;
    return refuseBadPrices({ ...seating, prices }, false) ?? refuseUnknownImage(this.database, posterUrl);
  }
}
