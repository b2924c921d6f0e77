import type { Lifetime } from '@frontrow/cli/process/lifetime';
import type { DomainApp } from '@frontrow/contracts';
import type { ShowSetup } from '@frontrow/contracts/match';
import { overrideEntry } from '@frontrow/contracts/ticket';
import { Database, openDataSource } from '@frontrow/database';
import { Buyer } from '@frontrow/e2e/support/buy';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import { LedgerTotals } from '@frontrow/payment/ledger/ledger-totals';
import { bulkhead } from 'cockatiel';
import { escape, escapeId } from 'mysql2';
import type { Arena } from './arena';

/** What one purchase leaves behind. */
const TABLES: [DomainApp, string[]][] = [
  ['user', ['account', 'attendee']],
  ['ticket', ['hold', 'line', 'ticket']],
  ['order', ['order_claim', 'orders', 'order_line', 'sold_line']],
  ['payment', ['payment', 'ledger_entry']],
  ['notify', ['notice', 'holder']],
];
/** What a purchase and its scan also leave. Only tonight's shows get these, which is enough to show a missing index. */
const TONIGHTS_TABLES: [DomainApp, string[]][] = [
  ['user', ['consent', 'session']],
  ['ticket', ['scan']],
  ['notify', ['dispatch']],
];
/** Columns that are no id, and yet differ from one purchase to the next. */
const DISTINCT = /Hash$|^requestKey$|^transactionId$|^scanId$/;
/** Such ids are hashes, so a show's rows lie scattered over their tables. The others sort by time. */
const DERIVED_ID = /^[0-9a-f]{24}$/;
const SEATING_DEADLINE_MS = 120_000;
const TABLES_AT_ONCE = 4;
const BULK_BYTES = 4 * 2 ** 30;

type Row = Record<string, unknown>;
type Template = [table: string, rows: Row[]];

/** Sells shows out in SQL, many times faster than fans could, by copying the rows of one real purchase. */
export class History {
  purchases = 0;
  private templates: Template[] = [];
  private tonightsTemplates: Template[] = [];
  private ids: string[] = [];
  private model = { showId: '', holdId: '' };

  private constructor(
    private readonly arena: Arena,
    /** Signed in as the administrator, so it reaches every schema. */
    readonly database: Database,
    private readonly payments: Database,
  ) {}

  static async open(arena: Arena, lifetime: Lifetime): Promise<History> {
    const database = new Database(
      await openDataSource(Object.assign(new URL(arena.mysqlUrl ?? ''), { pathname: '/mysql' }).href),
    );
    const payments = new Database(await openDataSource(arena.installation.databaseUrls.payment ?? ''));
    for (const each of [database, payments]) lifetime.defer(() => each.onApplicationShutdown());
    const history = new History(arena, database, payments);
    await history.buyModel();
    return history;
  }

  table(app: DomainApp, name: string): string {
    return `${this.arena.installation.namespace}_${app}.${name}`;
  }

  /** Each of the show's first `seats` seats gets a new fan, with a paid order and a ticket. */
  async sell(show: ShowSetup, seats: number, templates: Template[] = this.templates): Promise<void> {
    const seatTable = this.table('ticket', 'seat');
    await this.untilSeated(show.id);
    const number = `LPAD(${this.purchases} + seat, 10, '0')`;
    const chosen = `showId = ${escape(show.id)} AND seat < ${seats}`;
    const copyRows = async ([table, rows]: Template): Promise<void> => {
      for (const row of rows) {
        const values = Object.entries(row).map(([column, value]) => this.copyOf(column, value, show.id, number));
        const columns = escapeId(Object.keys(row));
        await this.database.run(
          `INSERT INTO ${table} (${columns}) SELECT ${values.join()} FROM ${seatTable} WHERE ${chosen}`,
        );
      }
    };
    const turns = bulkhead(TABLES_AT_ONCE, Infinity);
    await Promise.all(templates.map((template) => turns.execute(() => copyRows(template))));
    const holdId = this.copyOf('holdId', this.model.holdId, show.id, number);
    await this.database.run(`UPDATE ${seatTable} SET status = 'sold', holdId = ${holdId} WHERE ${chosen}`);
    this.purchases += seats;
  }

  async untilSeated(showId: string): Promise<void> {
    const select = `SELECT 1 FROM ${this.table('ticket', 'seat')} WHERE showId = ? LIMIT 1`;
    await eventually(async () => {
      if (!(await this.database.row(select, [showId]))) throw new Error('The show has no seats yet.');
    }, SEATING_DEADLINE_MS);
  }

  /** Its fans are also signed in, and inside. */
  async sellTonight(show: ShowSetup, seats: number): Promise<void> {
    await this.sell(show, seats, [...this.templates, ...this.tonightsTemplates]);
    await this.database.run(
      `UPDATE ${this.table('ticket', 'ticket')}
       SET status = 'inside', lastScanAt = NOW(3), lastGate = CONCAT('Gate ', seat % 16) WHERE showId = ?`,
      [show.id],
    );
  }

  /** As the nightly pass would, had it found the seat's owner in doubt. */
  async quarantine(showId: string, seat: number): Promise<void> {
    const [seats, quarantine] = [this.table('ticket', 'seat'), this.table('ticket', 'quarantine')];
    await this.database.run(`UPDATE ${seats} SET status = 'quarantined' WHERE showId = ? AND seat = ?`, [showId, seat]);
    await this.database.run(`INSERT INTO ${quarantine} VALUES (?, ?, NOW(3))`, [showId, seat]);
  }

  /** A pass that is asked for meanwhile finds its lock taken. `frontrow audit` does the same work, and is timed. */
  async withoutNightlyPass(work: () => Promise<void>): Promise<void> {
    await this.payments.exclusively('nightly-pass', work, 60);
    await this.payments.run('UPDATE nightly_pass SET dueAt = NULL');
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
    // The job would take half a minute to notice.
    await new LedgerTotals(this.payments).run();
    for (const { Variable_name, Value } of usual) await this.database.run(`SET GLOBAL ${Variable_name} = ${Value}`);
  }

  /** The SQL for a column's value in the purchase that has this number. */
  private copyOf(column: string, value: unknown, showId: string, number: string): string {
    if (column === 'dueAt') return 'NULL';
    if (value === null || value instanceof Date) return escape(value, true, 'Z');
    if (column === 'seat') return 'seat';
    if (column === 'seats') return 'JSON_ARRAY(seat)';
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    if (column === 'place') return typeof value === 'object' ? `JSON_SET(${escape(text)}, '$.seat', seat)` : text;
    if (DISTINCT.test(column)) return `LEFT(SHA2(CONCAT(${escape(text)}, ${number}), 256), ${text.length})`;
    const copyOfId = (id: string): string =>
      DERIVED_ID.test(id) ? `LEFT(MD5(CONCAT('${id}', ${number})), 24)` : `CONCAT('${id.slice(0, 14)}', ${number})`;
    return this.ids
      .filter((id) => text.includes(id))
      .reduce(
        (sql, id) => `REPLACE(${sql}, '${id}', ${copyOfId(id)})`,
        escape(text.replaceAll(this.model.showId, showId)),
      );
  }

  private async buyModel(): Promise<void> {
    const { show } = await eventually(() => createShowOnSale(this.arena));
    const { order, tickets } = await new Buyer(this.arena, show, await signInFan(this.arena)).buy({ seats: [0] });
    this.templates = await this.templatesOf(TABLES);
    const params = { ticketId: tickets[0]?.id ?? '' };
    await this.arena.admin.expect(overrideEntry, { params, body: { reason: 'Flat battery' } });
    this.tonightsTemplates = await this.templatesOf(TONIGHTS_TABLES);
    const rows = [...this.templates, ...this.tonightsTemplates].flatMap(([, each]) => each);
    this.ids = [...new Set(rows.flatMap(({ id }) => (typeof id === 'string' ? id : [])))];
    this.model = { showId: show.id, holdId: String(rows.find(({ id, holdId }) => id === order.id && holdId)?.holdId) };
  }

  private templatesOf(wanted: typeof TABLES): Promise<Template[]> {
    const tables = wanted.flatMap(([app, names]) => names.map((name) => this.table(app, name)));
    return eventually(() =>
      Promise.all(tables.map(async (table): Promise<Template> => [table, await this.rowsOf(table)])),
    );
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
