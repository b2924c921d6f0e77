import { randomUUID } from 'node:crypto';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { Keyring } from '@frontrow/secrets';
import { makeCode } from '@frontrow/ticket-code';
import { nodeEd25519 } from '@frontrow/ticket-code/node';
import { issuerFrom } from '@frontrow/ticket/tickets/tickets.feature';
import { Baseline } from '../references/baseline';
import { auditArena, openArena } from '../runner/arena';
import { compare, type Sample } from '../runner/compare';
import { History } from '../runner/history';
import { applyLoad } from '../runner/load';
import type { Scenario } from '../runner/scenario';
import { stadiumOnSale } from '../runner/stadiums';
import { baselineHoldRate } from './holds';

const MOST_PER_SECOND = 8000;
const SCANNERS = 200;
/** About how long it takes to make a run's codes and reach its middle. */
const AHEAD_MS = 10_000;

export const scan: Scenario = {
  name: 'scan',
  summary: "Distinct wallet codes at the gate, against the baseline's holds",
  unit: 'admissions/s',
  target: 1,
  async measure(run) {
    const arena = await openArena(run);
    const history = await History.open(arena, run.lifetime);
    for (let left = run.seconds * MOST_PER_SECOND; left > 0; left -= STADIUM_SEATS) {
      await history.sell(await stadiumOnSale(arena), Math.min(left, STADIUM_SEATS));
    }
    const { database } = history;
    const table = history.table('ticket', 'ticket');
    const issuer = issuerFrom(new Keyring(arena.installation.masterKeys));
    const rows = await database.rows<{ ticketId: string; showId: string }>(
      `SELECT id AS ticketId, showId FROM ${table} ORDER BY RAND()`,
    );
    const wallets = rows.map((row) => ({ ...row, credential: issuer.credential({ ...row, shareNumber: 0 }) }));
    const scanners = Array.from({ length: SCANNERS }, () => `Bearer ${arena.actors.staff('gate').token}`);

    const ours = async (seconds: number = run.seconds): Promise<Sample> => {
      // Everybody goes back outside, which is quicker than selling another stadium.
      await database.run(`UPDATE ${table} SET status = 'valid', lastScanAt = NULL WHERE status = 'inside'`);
      await database.run(`TRUNCATE ${history.table('ticket', 'scan')}`);
      const shownAtMs = Date.now() + AHEAD_MS;
      const requests = wallets.slice(0, seconds * MOST_PER_SECOND).map(({ showId, credential }, index) => ({
        path: `/api/gate/shows/${showId}/scans`,
        headers: { authorization: scanners[index % SCANNERS] ?? '', 'idempotency-key': randomUUID() },
        body: { code: makeCode(credential, shownAtMs, nodeEd25519) },
      }));
      const sample = await applyLoad({ port: arena.port, requests, seconds, correct: [200] });
      const inside = await database.row<{ count: number }>(
        `SELECT COUNT(*) AS count FROM ${table} WHERE status = 'inside'`,
      );
      if ((inside?.count ?? 0) < (sample.statuses[200] ?? 0)) throw new Error('A valid ticket was turned away.');
      return sample;
    };
    const theirs = baselineHoldRate(await Baseline.start(arena, run.lifetime));
    await ours(Math.min(2, run.seconds));
    const result = await compare({ ...run, ours, reference: () => theirs(run.seconds) });
    await auditArena(arena);
    return result;
  },
};
