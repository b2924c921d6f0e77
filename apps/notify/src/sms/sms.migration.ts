import { migration } from '@frontrow/database';

export const smsTables = migration('Sms', 1, [
  'CREATE TABLE IF NOT EXISTS sms_day (day CHAR(10) PRIMARY KEY, codes INT NOT NULL, notices INT NOT NULL)',
]);
