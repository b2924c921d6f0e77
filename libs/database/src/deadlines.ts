import type { Socket } from 'node:net';
import mysql from 'mysql2';
import { Outage } from './errors';

const SILENCE_MS = 3000;
const POOL_WAIT_MS = 10_000;

/**
 * Fails the queries of a server that is frozen or behind a dead network. A report or a migration may rightly take
 * minutes, so silence alone ends nothing: the server must also fail to greet a new connection.
 */
export function cutOffSilentServer(pool: mysql.Pool, options: mysql.PoolOptions): void {
  const busy = new WeakSet<mysql.PoolConnection>();
  let probe: Promise<boolean> | undefined;
  pool.on('acquire', (connection) => busy.add(connection));
  pool.on('release', (connection) => busy.delete(connection));
  pool.on('connection', (connection) => {
    const { stream } = connection as unknown as { stream: Socket };
    const judge = async (): Promise<void> => {
      if (!busy.has(connection)) return;
      const { bytesRead } = stream;
      const isGone = await (probe ??= neverGreets(options).finally(() => (probe = undefined)));
      if (isGone && stream.bytesRead === bytesRead) stream.destroy(new Outage('MySQL has stopped answering.'));
      else stream.setTimeout(SILENCE_MS);
    };
    stream.setTimeout(SILENCE_MS).on('timeout', () => void judge());
  });
}

/** A refusal is an answer too: a server with too many connections is still at work. */
function neverGreets(options: mysql.PoolOptions): Promise<boolean> {
  const connection = mysql.createConnection(options).on('error', () => undefined);
  return new Promise((resolve) =>
    connection.connect((error) => {
      if (!error) connection.end();
      resolve(error?.code === 'ETIMEDOUT');
    }),
  );
}

/** mysql2 bounds how many may wait for a connection, but not for how long. */
export function limitPoolWait(pool: mysql.Pool): void {
  const getConnection = pool.getConnection.bind(pool);
  pool.getConnection = (take) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      take(new Outage('No connection to MySQL came free in time.'), undefined as never);
    }, POOL_WAIT_MS);
    getConnection((error, connection) => {
      clearTimeout(timer);
      if (!isLate) take(error, connection);
      else if (!error) connection.release();
    });
  };
}
