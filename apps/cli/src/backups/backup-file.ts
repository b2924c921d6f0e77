import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { DomainApp } from '@frontrow/contracts';
import { newerRelease, type Secrets } from '../installation/data-folder';
import { causeOf } from '../process/exit';

// A backup is gzipped lines of JSON: a heading, then statements. Gzip's own checksum shows whether it is whole.
const FORMAT = 1;
/** The longest row, a stadium's layout, takes 14 MB. */
const MOST_LINE_MEGABYTES = 64;
const LINE_START = /^\{"(frontrowBackup|app)":/;

export interface Heading {
  takenAt: string;
  secrets: Secrets;
  /** The text of the data folder's other files, by name. */
  files: Record<string, string>;
}

export interface Statement {
  app: DomainApp;
  sql: string;
}

/** The file appears only when it is whole, and only its owner can read it. */
export async function writeBackup(
  file: string,
  heading: Heading,
  statements: AsyncIterable<Statement>,
  signal: AbortSignal,
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ frontrowBackup: FORMAT, ...heading })}\n`;
    for await (const statement of statements) yield `${JSON.stringify(statement)}\n`;
  }
  const draft = `${file}.${process.pid}.unfinished`;
  try {
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(lines, createGzip({ level: 3 }), output, { signal });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function readBackup(file: string): Promise<{ heading: Heading; statements: AsyncIterable<Statement> }> {
  const records = readRecords(file);
  const heading = (await records.next()).value as (Heading & { frontrowBackup?: number }) | undefined;
  if ((heading?.frontrowBackup ?? 0) > FORMAT) throw newerRelease(file);
  if (!heading?.secrets || !heading.files) throw new Error(`${file} is not a Frontrow backup`);
  return { heading, statements: records as AsyncIterable<Statement> };
}

async function* readRecords(file: string): AsyncGenerator<unknown> {
  try {
    const input = connect(createReadStream(file), createGunzip(), () => undefined);
    for await (const line of readLines(input.setEncoding('utf8'))) {
      if (!LINE_START.test(line)) throw new Error('a line is of another kind of file');
      yield JSON.parse(line);
    }
  } catch (error) {
    // The parser's message may quote the text, which holds secrets.
    const cause = error instanceof SyntaxError ? 'a line is not JSON' : causeOf(error);
    throw new Error(`${file} is not a whole Frontrow backup: ${cause}`, { cause: error });
  }
}

/** Not `readline`, which holds a line of any length. */
async function* readLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let begun = '';
  for await (const piece of pieces) {
    const [rest, ...others] = piece.split('\n');
    const lines = [begun + rest, ...others];
    begun = lines.pop() ?? '';
    if (begun.length > MOST_LINE_MEGABYTES * 1e6) throw new Error(`a line is over ${MOST_LINE_MEGABYTES} MB`);
    yield* lines;
  }
  if (begun) yield begun;
}
