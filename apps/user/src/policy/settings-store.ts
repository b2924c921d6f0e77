import { parse, Refusal } from '@frontrow/contracts';
import { defaultSettings, Settings } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';

/** Only changed settings are stored, so a better default in a new release reaches everyone else. */
@Injectable()
export class SettingsStore {
  constructor(private readonly database: Database) {}

  async read(): Promise<Settings> {
    const rows = await this.database.rows<{ name: string; value: string }>('SELECT name, value FROM setting');
    return { ...defaultSettings, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
  }

  async change(changes: Partial<Settings>): Promise<Settings | Refusal> {
    const checked = parse(Settings, changes);
    if (checked instanceof Refusal) return checked;
    const rows = Object.entries(changes).map(([name, value]) => [name, JSON.stringify(value)]);
    if (rows.length > 0) await this.database.run('REPLACE INTO setting VALUES ?', [rows]);
    return this.read();
  }
}
