import { migration } from '@frontrow/database';

export const planTable = migration('Plans', 1, [
  `CREATE TABLE IF NOT EXISTS plan (
    id CHAR(24) PRIMARY KEY,
    venueId CHAR(24) NOT NULL,
    name VARCHAR(200) NOT NULL,
    version INT NOT NULL,
    layoutHash CHAR(32) NOT NULL,
    seats INT NOT NULL,
    tiers MEDIUMTEXT NOT NULL,
    savedAt DATETIME(3) NOT NULL,
    KEY (venueId, id)
  )`,
]);
