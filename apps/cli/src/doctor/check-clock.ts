import type { RowDataPacket } from 'mysql2/promise';
import { request } from 'undici';
import { withConnection } from '../installation/connect';
import type { Installation } from '../installation/installation';
import { causeOf } from '../process/exit';
import { failed, isLoopback, ok, PROBE_DEADLINE_MS, warning, type Verdict } from './verdict';

/** Holds end within 5 s of their deadline, and channels judge an expiry by their own clock. */
const MOST_DRIFT_MS = 3000;

export async function checkClock({ databaseUrls, alipay, wechatPay }: Installation): Promise<Verdict> {
  const channelUrl = alipay?.gatewayUrl ?? wechatPay?.apiUrl;
  const drifts = {
    MySQL: await withConnection(databaseUrls.ticket ?? '', (connection) =>
      driftMs(async () => {
        const [[row]] = await connection.query<RowDataPacket[]>('SELECT UNIX_TIMESTAMP(NOW(3)) * 1000 AS nowMs');
        return Number(row?.nowMs);
      }),
    ),
    'the payment channel': channelUrl ? await driftMs(() => readDateHeader(channelUrl)) : 0,
  };
  for (const [other, ms] of Object.entries(drifts)) {
    if (ms > MOST_DRIFT_MS)
      return failed(`This clock is ${Math.round(ms / 1000)} s from that of ${other}. Turn on NTP.`);
  }
  if (!channelUrl || isLoopback(channelUrl)) return warning('Agrees with MySQL. There is no outside clock to ask.');
  return ok('Agrees with MySQL and the payment channel.');
}

/** The other clock was read at some moment during the call, so a slow answer is not taken for drift. */
async function driftMs(readMs: () => Promise<number>): Promise<number> {
  const askedAt = Date.now();
  const theirs = await readMs();
  if (Number.isNaN(theirs)) throw new Error('The other side did not tell its time');
  return Math.max(askedAt - theirs, theirs - Date.now(), 0);
}

async function readDateHeader(url: string): Promise<number> {
  const { headers } = await request(url, { method: 'HEAD', signal: AbortSignal.timeout(PROBE_DEADLINE_MS) }).catch(
    (error: unknown) => {
      throw new Error(`Cannot ask ${new URL(url).host} for the time: ${causeOf(error)}`, { cause: error });
    },
  );
  return Date.parse(String(headers.date));
}
