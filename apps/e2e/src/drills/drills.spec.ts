// The short form, on one box of the last build. `npm run drill -- all` is the long one.
import { join } from 'node:path';
import { kills, lockHolderFrozen, redisEmptied, redisStopped } from './catalogue';
import { RECOVERY_LIMIT_MS } from './runner/drill';
import { startDrillStage } from './runner/drill-stage';
import { Random } from './runner/random';
import { sabotage } from './sabotage/sabotage';

const SEED = '1';
let stage;

jest.setTimeout(120_000);
beforeAll(async () => {
  stage = await startDrillStage('box', join(__dirname, '../../dist/drill-child.js'));
});
afterAll(() => stage?.stop());

function run(drill, recoveryLimitMs = RECOVERY_LIMIT_MS) {
  const { signal } = new AbortController();
  return drill.run({
    stage,
    random: new Random(SEED),
    orders: 40,
    signal,
    recoveryLimitMs,
    settings: { sweepDelayMs: 200 },
  });
}

async function brokenWithout(protection, drill, recoveryLimitMs) {
  await sabotage(stage.copies, { without: protection });
  try {
    return (await run(drill, recoveryLimitMs)).violations.map(({ promise }) => promise);
  } finally {
    await sabotage(stage.copies, { without: null });
  }
}

test.each([kills[0], lockHolderFrozen])('$name breaks no promise', async (drill) => {
  const { violations, orders } = await run(drill);
  expect(violations).toEqual([]);
  expect(orders).toBeGreaterThanOrEqual(40);
});

describe('the checker reports', () => {
  it('`once` without the idempotency record', async () => {
    expect(await brokenWithout('idempotency-record', redisEmptied)).toContain('once');
  });

  it('`one-owner` without the SQL guard', async () => {
    expect(await brokenWithout('sql-guard', lockHolderFrozen, 4000)).toContain('one-owner');
  });

  it('`paid-is-served` without the sweep', async () => {
    expect(await brokenWithout('sweep', redisStopped, 4000)).toContain('paid-is-served');
  });
});
