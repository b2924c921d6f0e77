import { notFound, type Refusal } from '@frontrow/contracts';
import type { ChecklistFinding, PublishingChecklist, ShowChecklist, ShowSetup } from '@frontrow/contracts/match';
import { countAllotted } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { SaleRow } from '../sales/sale.entity';
import { toShowSetup } from '../shows/show-setups';
import { ShowRow } from '../shows/show.entity';
import { checkAllotments } from './allotment-checks';
import { basicChecks } from './basic-checks';
import type { ShowCheck } from './show-check';

export interface CheckedShows extends PublishingChecklist {
  checked: ShowSetup[];
}

@Injectable()
export class Checklist {
  private readonly checks: ShowCheck[] = [...basicChecks];

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {}

  /** For other features, at start-up. */
  add(check: ShowCheck): void {
    this.checks.push(check);
  }

  async run(showIds: string[]): Promise<CheckedShows | Refusal> {
    const { manager } = this.database;
    const rows = await manager.find(ShowRow, { where: { id: In(showIds) }, order: { doorsAt: 'ASC' } });
    if (rows.length < new Set(showIds).size) return notFound();
    const sales = await manager.findBy(SaleRow, { id: In(rows.flatMap(({ saleId }) => saleId ?? [])) });
    const allotted = await this.peers.expect(countAllotted, { query: { showIds } });

    const checked = rows.map(toShowSetup);
    const shows: ShowChecklist[] = [];
    for (const show of checked) {
      const sale = sales.find(({ id }) => id === show.saleId);
      const findings: ChecklistFinding[] = [];
      for (const check of this.checks) findings.push(...(await check(show, sale)));
      findings.push(
        ...checkAllotments(
          show,
          allotted.items.find(({ showId }) => showId === show.id),
        ),
      );
      shows.push({ showId: show.id, title: show.title, findings: findings.sort((a, b) => +b.blocks - +a.blocks) });
    }
    return { checked, shows, ready: shows.every(({ findings }) => findings.every(({ blocks }) => !blocks)) };
  }
}
