import { migration } from '@frontrow/database';

export const smsTables = migration('Sms', 1, [
  `CREATE TABLE IF NOT EXISTS sms_template (
    kind VARCHAR(40) NOT NULL,
    language CHAR(2) NOT NULL,
    code VARCHAR(40) NOT NULL,
    PRIMARY KEY (kind, language)
  )`,
]);
