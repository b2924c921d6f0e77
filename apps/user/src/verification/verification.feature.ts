import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { AliyunVerification } from './aliyun-verification';
import { Verdicts } from './verdicts';
import { VerifyAttendee } from './verify-attendee';

const tables = migration('Verification', 1, [
  `CREATE TABLE IF NOT EXISTS verdict (
    id CHAR(32) PRIMARY KEY COMMENT 'The keyed hash of a name and a number',
    matches BOOL NULL COMMENT 'Null while the provider is being asked',
    askedAt DATETIME(3) NOT NULL,
    KEY (matches, askedAt)
  )`,
]);

export const verification: Feature = {
  providers: [AliyunVerification, Verdicts, VerifyAttendee],
  migrations: [tables],
};
