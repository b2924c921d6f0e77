import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { createGzip } from 'node:zlib';
import { listDifferences, uploadStatement } from '@frontrow/contracts/payment';
import { Database, openDataSource } from '@frontrow/database';
import { GeneratedDay } from '@frontrow/e2e/money/generated-day';
import { wechatStatementLines } from '@frontrow/sandbox';
import { openArena, type Arena } from '../runner/arena';
import { compare, median, type Sample } from '../runner/compare';
import { memoryMb } from '../runner/processes';
import type { Scenario } from '../runner/scenario';

/** So the default of ten seconds gives a day of 1,000,000 payments. */
const PAYMENTS_PER_SECOND_ASKED = 100_000;
const DEADLINE_MS = 900_000;

interface Prepared {
  generated: GeneratedDay;
  file: Buffer;
}

interface Timing extends Sample {
  seconds: number;
  rows: number;
}

async function prepare(database: Database, day: string, payments: number): Promise<Prepared> {
  console.error(`Seeding ${payments} payments…`);
  const generated = new GeneratedDay({ channel: 'wechat', day, payments, planted: true });
  await generated.seed(database);
  const lines = Readable.from(wechatStatementLines(generated.rows()), { objectMode: false });
  return { generated, file: await buffer(lines.pipe(createGzip({ level: 1 }))) };
}

/** Uploads the statement through the public port, while asking the same process for the time to see if it stalls. */
async function time({ admin, url }: Arena, { generated, file }: Prepared): Promise<Timing> {
  const { channel, day } = generated.plan;
  const waitsMs: number[] = [];
  const probe = setInterval(() => {
    const askedAt = performance.now();
    void fetch(`${url}/api/time`).then((reply) => reply.text().then(() => waitsMs.push(performance.now() - askedAt)));
  }, 50);
  const startedAt = performance.now();
  const { totals } = await admin
    .expect(uploadStatement, { query: { channel, day }, body: file, deadlineMs: DEADLINE_MS })
    .finally(() => clearInterval(probe));
  const seconds = (performance.now() - startedAt) / 1000;

  const { items } = await admin.expect(listDifferences, { query: { day } });
  const [found, planted] = [items, generated.differences].map((list) => list.map((d) => d.kind + d.subject).sort());
  if (!totals || !isDeepStrictEqual(found, planted)) throw new Error('It did not find exactly what was planted.');
  const rows = totals.paymentCount + totals.refundCount + totals.otherCount;
  const p99Ms = waitsMs.sort((a, b) => a - b)[Math.floor(waitsMs.length * 0.99)];
  return { value: rows / seconds, p99Ms, seconds, rows };
}

export const reconcile: Scenario = {
  name: 'reconcile',
  summary: 'Matching a day of 1,000,000 payments, against one of 100,000. p99 is that of other requests meanwhile',
  unit: 'rows/s',
  target: 0.85,
  async measure(run) {
    const arena = await openArena(run);
    const database = new Database(await openDataSource(arena.installation.databaseUrls.payment ?? ''));
    run.lifetime.defer(() => database.onApplicationShutdown());
    const payments = run.seconds * PAYMENTS_PER_SECOND_ASKED;
    const small = await prepare(database, '2025-03-01', payments / 10);
    const large = await prepare(database, '2025-03-10', payments);

    const timings: Timing[] = [];
    const reference = (): Promise<Timing> => time(arena, small);
    const ours = async (): Promise<Timing> => {
      const timing = await time(arena, large);
      timings.push(timing);
      return timing;
    };
    await reference();
    const result = await compare({ ...run, ours, reference });
    const { pid } = await arena.copy(run.shape === 'box' ? 'box' : 'payment').start();
    const peakMb = memoryMb(pid, 'VmHWM');
    return { ...result, rows: timings[0]?.rows, seconds: median(timings.map(({ seconds }) => seconds)), peakMb };
  },
};
