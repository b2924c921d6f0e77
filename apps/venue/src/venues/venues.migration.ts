import { migration } from '@frontrow/database';

export const venueTable = migration('Venues', 1, [
  `CREATE TABLE IF NOT EXISTS venue (
    id CHAR(24) PRIMARY KEY,
    version INT NOT NULL,
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    timeZone VARCHAR(64) NOT NULL
  )`,
]);
