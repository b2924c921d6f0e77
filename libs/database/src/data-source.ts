import mysql from 'mysql2';
import { DataSource, type MigrationInterface } from 'typeorm';
import { cutOffSilentServer, limitPoolWait } from './deadlines';

export interface Schema {
  entities?: (new () => object)[];
  migrations?: (new () => MigrationInterface)[];
}

// Under READ COMMITTED a transaction that waited for a lock then reads what the winner wrote, and there are no gap
// locks for unrelated buyers to queue on. The short lock wait keeps one frozen writer from using up the pool.
const SESSION = [
  'SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED',
  `SET time_zone = '+00:00', innodb_lock_wait_timeout = 3, group_concat_max_len = 4194304,
       sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'`,
  // Past 200 values the planner would trust statistics from before a sale filled the table, and scan all of it.
  'SET eq_range_index_dive_limit = 0',
];

function createPool(options: mysql.PoolOptions): mysql.Pool {
  const pool = mysql.createPool(options);
  cutOffSilentServer(pool, options);
  limitPoolWait(pool);
  return pool.on('connection', (connection) => {
    for (const statement of SESSION) connection.query(statement, (error) => error && connection.destroy());
  });
}

export function openDataSource(url: string, { entities = [], migrations = [] }: Schema = {}): Promise<DataSource> {
  return new DataSource({
    type: 'mysql',
    driver: { ...mysql, createPool },
    url,
    entities,
    migrations,
    charset: 'utf8mb4_bin',
    timezone: 'Z',
    bigNumberStrings: false,
    trace: false,
    poolSize: 10,
    extra: {
      queueLimit: 1000,
      decimalNumbers: true,
      stringifyObjects: true,
      uri: url,
      connectTimeout: 5000,
    },
  }).initialize();
}
