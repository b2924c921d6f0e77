import type { Lifetime } from '@frontrow/cli/process/lifetime';
import type { DomainApp } from '@frontrow/contracts';
import type { ShowSetup } from '@frontrow/contracts/match';
import { Database, openDataSource } from '@frontrow/database';
import { Buyer } from '@frontrow/e2e/support/buy';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import { escape, escapeId } from 'mysql2';
import type { Arena } from './arena';

/** What one purchase leaves behind. */
const TABLES: [DomainApp, string[]][] = [
  ['user', ['account', 'attendee']],
  ['ticket', ['hold', 'line', 'ticket']],
  ['order', ['order_claim', 'orders', 'order_line']],
  ['payment', ['payment', 'ledger_entry']],
  ['notify', ['notice', 'holder']],
];
/** Columns that are no id, and yet differ from one purchase to the next. */
const DISTINCT = /Hash$|^requestKey$|^transactionId$/;
const BULK_BYTES = 2 * 2 ** 30;

type Row = Record<string, unknown>;

/** Sells shows out in SQL, a hundred times faster than fans could, by copying the rows of one real purchase. */
export class History {
  private purchases = 0;
  private templates: [table: string, rows: Row[]][] = [];
  private ids: string[] = [];
  private model = { showId: '', holdId: '' };

  private constructor(
    private readonly arena: Arena,
    /** Signed in as the administrator, so it reaches every schema. */
    readonly database: Database,
  ) {}

  static async open(arena: Arena, lifetime: Lifetime): Promise<History> {
    const database = new Database(
      await openDataSource(Object.assign(new URL(arena.mysqlUrl ?? ''), { pathname: '/mysql' }).href),
    );
    lifetime.defer(() => database.onApplicationShutdown());
    const history = new History(arena, database);
    await history.buyModel();
    return history;
  }

  table(app: DomainApp, name: string): string {
    return `${this.arena.installation.namespace}_${app}.${name}`;
  }

  /** Each of the show's first `seats` seats gets a new fan, with a paid order and a ticket. */
  async sell(show: ShowSetup, seats: number): Promise<void> {
    const seatTable = this.table('ticket', 'seat');
    await eventually(async () => {
      const isReady = await this.database.row(`SELECT 1 FROM ${seatTable} WHERE showId = ? LIMIT 1`, [show.id]);
      if (!isReady) throw new Error('The show has no seats yet.');
    });
    const number = `LPAD(${this.purchases} + seat, 10, '0')`;
    const chosen = `showId = ${escape(show.id)} AND seat < ${seats}`;
    const copyRows = async ([table, rows]: [string, Row[]]): Promise<void> => {
      for (const row of rows) {
        const values = Object.entries(row).map(([column, value]) => this.copyOf(column, value, show.id, number));
        const columns = escapeId(Object.keys(row));
        await this.database.run(
          `INSERT INTO ${table} (${columns}) SELECT ${values.join()} FROM ${seatTable} WHERE ${chosen}`,
        );
      }
    };
    await Promise.all(this.templates.map(copyRows));
    const holdId = this.copyOf('holdId', this.model.holdId, show.id, number);
    await this.database.run(`UPDATE ${seatTable} SET status = 'sold', holdId = ${holdId} WHERE ${chosen}`);
    this.purchases += seats;
  }

  /** Lends MySQL the memory to take in millions of rows. It is measured with its usual settings afterwards. */
  async inBulk(work: () => Promise<void>): Promise<void> {
    const usual = await this.database.rows<{ Variable_name: string; Value: string }>(
      // The size of the redo log has one name in MariaDB and another in MySQL.
      `SHOW VARIABLES WHERE Variable_name IN ('innodb_buffer_pool_size',
         IF(VERSION() LIKE '%MariaDB%', 'innodb_log_file_size', 'innodb_redo_log_capacity'))`,
    );
    for (const { Variable_name } of usual) await this.database.run(`SET GLOBAL ${Variable_name} = ${BULK_BYTES}`);
    await work();
    for (const { Variable_name, Value } of usual) await this.database.run(`SET GLOBAL ${Variable_name} = ${Value}`);
  }

  /** The SQL for a column's value in the purchase that has this number. */
  private copyOf(column: string, value: unknown, showId: string, number: string): string {
    if (value === null || value instanceof Date) return escape(value, true, 'Z');
    if (column === 'seat') return 'seat';
    if (column === 'seats') return 'JSON_ARRAY(seat)';
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    if (column === 'place') return typeof value === 'object' ? `JSON_SET(${escape(text)}, '$.seat', seat)` : text;
    if (DISTINCT.test(column)) return `LEFT(SHA2(CONCAT(${escape(text)}, ${number}), 256), ${text.length})`;
    return this.ids
      .filter((id) => text.includes(id))
      .reduce(
        (sql, id) => `REPLACE(${sql}, '${id}', CONCAT('${id.slice(0, 14)}', ${number}))`,
        escape(text.replaceAll(this.model.showId, showId)),
      );
  }

  private async buyModel(): Promise<void> {
    const { show } = await eventually(() => createShowOnSale(this.arena));
    const { order } = await new Buyer(this.arena, show, await signInFan(this.arena)).buy({ seats: [0] });
    const tables = TABLES.flatMap(([app, names]) => names.map((name) => this.table(app, name)));
    this.templates = await eventually(() =>
      Promise.all(tables.map(async (table) => [table, await this.rowsOf(table)] as [string, Row[]])),
    );
    const rows = this.templates.flatMap(([, each]) => each);
    this.ids = [...new Set(rows.flatMap(({ id }) => (typeof id === 'string' ? id : [])))];
    this.model = { showId: show.id, holdId: String(rows.find(({ id, holdId }) => id === order.id && holdId)?.holdId) };
  }

  /** Without the columns that MySQL fills in. */
  private async rowsOf(table: string): Promise<Row[]> {
    const columns = await this.database.rows<{ Field: string; Extra: string }>(`SHOW COLUMNS FROM ${table}`);
    const written = columns.filter(({ Extra }) => !/auto_increment|(STORED|VIRTUAL) GENERATED/.test(Extra));
    const rows = await this.database.rows<Row>(`SELECT ?? FROM ${table}`, [written.map(({ Field }) => Field)]);
    if (rows.length < (table.endsWith('ledger_entry') ? 2 : 1))
      throw new Error(`The purchase has not reached ${table}.`);
    return rows;
  }
}
