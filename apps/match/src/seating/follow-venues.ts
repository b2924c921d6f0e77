import type { ChecklistFinding, ShowSetup } from '@frontrow/contracts/match';
import type { Plan, Venue } from '@frontrow/contracts/venue';
import { Database, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Catalogue } from '../catalogue/catalogue';
import { Checklist } from '../publishing/checklist';
import { warning } from '../publishing/show-check';
import { AnnounceShows } from '../shows/announce-shows';
import { toPlace } from '../shows/plans';
import { ShowRow } from '../shows/show.entity';

/** A venue's new name or address reaches its shows by itself. An edited plan waits for an operator, who is told. */
@Injectable()
export class FollowVenues {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
    checklist: Checklist,
  ) {
    checklist.add((show) => this.hasNewestLayout(show));
  }

  async copyVenue(tx: Transaction, venue: Venue): Promise<void> {
    await this.catalogue.takeTurn(tx);
    const behind = { venueId: venue.id, venueVersion: LessThan(venue.version) };
    await tx.manager.update(ShowRow, behind, { venueVersion: venue.version, place: toPlace(venue) });
    await this.announce.where(tx, { venueId: venue.id });
  }

  async noteLayout(tx: Transaction, { id, version, layoutHash }: Plan): Promise<void> {
    await tx.run(
      `INSERT INTO newest_layouts VALUES (?, ?, ?)
       ON DUPLICATE KEY UPDATE layoutHash = IF(version < ?, ?, layoutHash), version = GREATEST(version, ?)`,
      [id, version, layoutHash, version, layoutHash, version],
    );
  }

  private async hasNewestLayout({ planId, layoutHash }: ShowSetup): Promise<ChecklistFinding[]> {
    const sql = 'SELECT 1 FROM newest_layouts WHERE planId = ? AND layoutHash <> ?';
    if (!(await this.database.row(sql, [planId, layoutHash]))) return [];
    return [
      warning(
        'PLAN_EDITED',
        '座位图已修改，本场次仍在使用旧版。',
        'The seating plan has been edited, and the show still has the older one.',
      ),
    ];
  }
}
