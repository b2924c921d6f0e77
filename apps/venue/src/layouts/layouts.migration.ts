import { migration } from '@frontrow/database';

export const layoutTable = migration('Layouts', 1, [
  'CREATE TABLE IF NOT EXISTS layout (hash CHAR(32) PRIMARY KEY, gzippedJson MEDIUMBLOB NOT NULL)',
]);
