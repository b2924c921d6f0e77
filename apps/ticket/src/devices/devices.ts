import { notFound, readPage, signInNeeded, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import type { Device } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { ReadCache, type DeviceCaller, type StaffCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { toDevice, type DeviceRow } from './device-row';

const NOTE_CONTACT_EVERY_MS = 30_000;

@Injectable()
export class Devices {
  private readonly allowed = new ReadCache((deviceId) => this.checkIn(deviceId), { ttlMs: 1000, max: 5000 });

  constructor(private readonly database: Database) {}

  list(query: PageQuery): Promise<Page<Device>> {
    const sql = 'SELECT * FROM device WHERE id < ? ORDER BY id DESC LIMIT ?';
    const read = async (take: number): Promise<Device[]> =>
      (await this.database.rows<DeviceRow>(sql, [query.after ?? '~', take])).map(toDevice);
    return readPage(query, read, ({ id }) => id);
  }

  async revoke(deviceId: string): Promise<Refusal | undefined> {
    const sql = 'UPDATE device SET revokedAt = COALESCE(revokedAt, ?), pairingHash = NULL WHERE id = ?';
    const found = await this.database.run(sql, [new Date(), deviceId]);
    this.allowed.forget(deviceId);
    return found ? undefined : notFound();
  }

  /** A device's token outlives any show, so every scanner route asks here. Other instances follow within a second. */
  async refuseRevoked({ kind, id }: DeviceCaller | StaffCaller): Promise<Refusal | undefined> {
    return kind === 'staff' || (await this.allowed.get(id)) ? undefined : signInNeeded();
  }

  private async checkIn(deviceId: string): Promise<boolean> {
    const row = await this.database.row<DeviceRow>('SELECT * FROM device WHERE id = ?', [deviceId]);
    if (!row?.seenAt || row.revokedAt) return false;
    if (Date.now() - row.seenAt.getTime() > NOTE_CONTACT_EVERY_MS) {
      await this.database.run('UPDATE device SET seenAt = ? WHERE id = ?', [new Date(), deviceId]);
    }
    return true;
  }
}
