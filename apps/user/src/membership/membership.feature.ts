import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { MembershipController } from './membership.controller';
import { Memberships } from './memberships';

const tables = migration('Membership', 1, [
  'CREATE TABLE IF NOT EXISTS attended_show (accountId CHAR(24), showId CHAR(24), PRIMARY KEY (accountId, showId))',
  'CREATE TABLE IF NOT EXISTS granted_level (accountId CHAR(24) PRIMARY KEY, level VARCHAR(12) NOT NULL)',
]);

export const membership: Feature = {
  controllers: [MembershipController],
  providers: [Memberships],
  migrations: [tables],
};
