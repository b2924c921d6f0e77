import { Database, openDataSource } from '@frontrow/database';

let database;
beforeAll(async () => (database = new Database(await openDataSource(process.env.TEST_MYSQL_URL))));
afterAll(() => database.onApplicationShutdown());

it('finds a long list of ids by index, though the statistics are from before the table grew', async () => {
  const rows = (from, count, owner) => [Array.from({ length: count }, (_, at) => [from + at, owner ?? from + at])];
  await database.run('CREATE DATABASE plans');
  await database.run(
    'CREATE TABLE plans.t (id INT PRIMARY KEY, owner INT, note TEXT, KEY (owner)) STATS_AUTO_RECALC = 0',
  );
  await database.run('INSERT INTO plans.t (id, owner) VALUES ?', rows(0, 2000, 0));
  await database.rows('ANALYZE TABLE plans.t');
  await database.rows('SELECT * FROM plans.t LIMIT 1');
  await database.run('INSERT INTO plans.t (id, owner) VALUES ?', rows(2000, 30_000));

  const owners = Array.from({ length: 500 }, (_, at) => 5000 + at);
  const plan = async (sql) => (await sql.row('EXPLAIN SELECT * FROM plans.t WHERE owner IN (?)', [owners])).type;
  expect(await plan(database)).toBe('range');
  await database.transaction(async (tx) => {
    await tx.run('SET eq_range_index_dive_limit = DEFAULT');
    expect(await plan(tx)).toBe('ALL');
  });
});
