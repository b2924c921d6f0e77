import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FollowShow } from './follow-show';
import { Layouts } from './layouts';
import { ShowCopies } from './show-copies';
import { ShowsController } from './shows.controller';

const tables = migration('Shows', 1, [
  `CREATE TABLE IF NOT EXISTS show_copy (
    id CHAR(24) PRIMARY KEY,
    version INT NOT NULL,
    snapshot JSON NOT NULL,
    layoutHash VARCHAR(64) NOT NULL COMMENT 'The layout that the seat rows follow',
    documentKeyId VARCHAR(40) NOT NULL COMMENT 'Fixed for life, so that one document always hashes alike',
    highestCap INT NOT NULL COMMENT 'The most seats that an account was ever allowed',
    saleId CHAR(24) NULL,
    KEY (saleId)
  )`,
  'CREATE TABLE IF NOT EXISTS layout_copy (hash VARCHAR(64) PRIMARY KEY, gzipped MEDIUMBLOB NOT NULL)',
]);

export const shows: Feature = {
  controllers: [ShowsController],
  providers: [FollowShow, Layouts, ShowCopies],
  migrations: [tables],
};
