import { createConnection } from 'mysql2/promise';
import { DATA_FOLDER, initialiseMysql } from './initialise-mysql';
import { choosePort, LOOPBACK, recordedPort } from './ports';
import { requireProgram } from './programs.cjs';
import { type PrivateServer, runServer, type ServerOptions } from './run-server';
import { ServerFolder } from './server-folder';

// "loose" marks a setting that only one of MySQL and MariaDB knows.
const SETTINGS = [
  '--socket=', // None: a socket's path is limited to about 100 bytes.
  '--loose-mysqlx=OFF',
  '--tmpdir=.', // A starting MariaDB deletes the temporary tables it finds, other servers' too.
  '--skip-name-resolve',
  '--local-infile=0',
  '--character-set-server=utf8mb4',
  '--default-time-zone=+00:00',
  '--max-connections=500',
  '--thread-cache-size=64',
  '--innodb-flush-log-at-trx-commit=1',
  '--skip-log-bin', // It would cost a second flush at every commit.
  '--performance-schema=OFF',
  '--innodb-buffer-pool-size=256M',
  '--innodb-flush-method=fsync', // So that the system's spare memory caches what the small buffer cannot hold.
  '--innodb-flush-neighbors=0',
  '--innodb-io-capacity=1000',
  '--innodb-read-io-threads=2',
  '--innodb-write-io-threads=2',
  '--innodb-purge-threads=1',
  '--innodb-adaptive-hash-index=OFF',
  '--key-buffer-size=1M',
  '--loose-aria-pagecache-buffer-size=8M',
  '--loose-temptable-max-ram=64M',
];

/** A private MariaDB or MySQL 8. Its URL is an administrator's. Accounts must be for the host 127.0.0.1 or %. */
export async function startMysql({ dir, port, binary }: ServerOptions): Promise<PrivateServer> {
  const folder = new ServerFolder(dir);
  const password = folder.password();
  // MySQL 8 wants a first sign-in encrypted with its key, which is safe to ask our own server for on loopback.
  const url = (): string => `mysql://root:${password}@${LOOPBACK}:${recordedPort(folder)}?allowPublicKeyRetrieval=true`;
  const signature = `--pid-file=${folder.tag}.pid`;

  const server = await runServer({
    title: 'MySQL',
    folder,
    signature,
    async prepare() {
      const file = binary ?? requireProgram('mysql');
      await initialiseMysql(folder, file);
      folder.write('administrator.sql', administratorSql(password));
      const args = [
        '--no-defaults',
        signature,
        `--datadir=${folder.path(DATA_FOLDER)}`,
        `--init-file=${folder.path('administrator.sql')}`,
        `--bind-address=${LOOPBACK}`,
        `--port=${await choosePort(folder, { wanted: port })}`,
        ...(process.getuid?.() === 0 ? ['--user=root'] : []),
        ...SETTINGS,
      ];
      return { file, args };
    },
    isReady: () => acceptsSignIn(url()),
  });
  return { ...server, url: url(), port: recordedPort(folder) };
}

/** The server runs this before it lets anyone in, so there is no moment without a password. */
function administratorSql(password: string): string {
  return [
    `CREATE USER IF NOT EXISTS root@'${LOOPBACK}';`,
    `ALTER USER root@'${LOOPBACK}' IDENTIFIED BY '${password}';`,
    `GRANT ALL ON *.* TO root@'${LOOPBACK}' WITH GRANT OPTION;`,
    'DROP USER IF EXISTS root@localhost;',
    '',
  ].join('\n');
}

async function acceptsSignIn(url: string): Promise<boolean> {
  try {
    const connection = await createConnection(url);
    await connection.end();
    return true;
  } catch {
    return false;
  }
}
