import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Lifetime } from '@frontrow/cli/process/lifetime';
import { Database, openDataSource, provisionSchemas, schemaUrl } from '@frontrow/database';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { newId } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';
import type { Arena } from '../runner/arena';
import type { Request } from '../runner/load';

const TABLES = [
  `CREATE TABLE seat (
    showId CHAR(24), seat MEDIUMINT, status ENUM('available', 'held') NOT NULL DEFAULT 'available', holdId CHAR(36),
    PRIMARY KEY (showId, seat)
  ) CHARACTER SET ascii`,
  `CREATE TABLE hold (
    id CHAR(36) PRIMARY KEY, showId CHAR(24), accountId CHAR(24), seats JSON, expiresAt DATETIME(3), KEY (expiresAt)
  ) CHARACTER SET ascii`,
];

/** Runs baseline-server.ts on the arena's MySQL and Redis. */
export class Baseline {
  private constructor(
    readonly port: number,
    private readonly database: Database,
  ) {}

  static async start({ mysqlUrl = '', redisUrl }: Arena, lifetime: Lifetime): Promise<Baseline> {
    const account = { name: 'baseline', password: newId() };
    await provisionSchemas(mysqlUrl, [account]);
    const url = schemaUrl(mysqlUrl, account);
    const database = new Database(await openDataSource(url));
    lifetime.defer(() => database.onApplicationShutdown());
    for (const table of TABLES) await database.run(table);

    const port = await freePort();
    const server = fork(join(__dirname, 'baseline-server.js'), [String(port), url, redisUrl]);
    lifetime.defer(() => void server.kill());
    await once(server, 'message', { signal: AbortSignal.timeout(30_000) });
    return new Baseline(port, database);
  }

  /** One request for each of these groups of seats, in a new stadium. */
  async holdsInNewShow(wishes: number[][]): Promise<Request[]> {
    const showId = newId();
    const seats = Array.from({ length: STADIUM_SEATS }, (_, seat) => [showId, seat]);
    await this.database.run('INSERT INTO seat (showId, seat) VALUES ?', [seats]);
    return wishes.map((wish) => ({ path: `/shows/${showId}/holds`, body: { accountId: newId(), seats: wish } }));
  }
}
