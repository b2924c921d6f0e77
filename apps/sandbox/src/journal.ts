import { appendFileSync, closeSync, ftruncateSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Table<T> {
  get(key: string): T | undefined;
  values(): Iterable<T>;
  set(key: string, value: T): void;
  delete(key: string): void;
}

type Entry = [table: string, key: string, value?: unknown];
const NEWLINE = 0x0a;

/**
 * Tables in memory, each change appended to a file before anyone is told of it. The write reaches the kernel at
 * once, which is enough for kill -9; it is not flushed, so a power cut can lose the end.
 */
export class Journal {
  private readonly tables = new Map<string, Map<string, unknown>>();
  private file?: number;

  constructor(dir?: string) {
    if (dir === undefined) return;
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    this.file = openSync(join(dir, 'journal.jsonl'), 'a+', 0o600);
    const bytes = readFileSync(this.file);
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      this.apply(JSON.parse(bytes.toString('utf8', start, end)) as Entry);
    }
    // A line cut short by a crash was never acknowledged.
    ftruncateSync(this.file, start);
  }

  table<T>(name: string): Table<T> {
    const rows = this.rows(name) as Map<string, T>;
    return {
      get: (key) => rows.get(key),
      values: () => rows.values(),
      set: (key, value) => this.write([name, key, value]),
      delete: (key) => this.write([name, key]),
    };
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private write(entry: Entry): void {
    if (this.file !== undefined) appendFileSync(this.file, `${JSON.stringify(entry)}\n`);
    this.apply(entry);
  }

  private apply([table, key, value]: Entry): void {
    if (value === undefined) this.rows(table).delete(key);
    else this.rows(table).set(key, value);
  }

  private rows(name: string): Map<string, unknown> {
    const rows = this.tables.get(name) ?? new Map<string, unknown>();
    this.tables.set(name, rows);
    return rows;
  }
}
