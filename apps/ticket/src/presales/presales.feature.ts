import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { CodeStock } from './code-stock';
import { Eligibilities } from './eligibilities';
import { PresalesController } from './presales.controller';

const tables = migration('Presales', 1, [
  `CREATE TABLE IF NOT EXISTS presale_code (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    presaleId CHAR(24) NOT NULL,
    code VARCHAR(24) NOT NULL,
    mostUses INT NOT NULL COMMENT '1 for a single-use code, more for a shared one',
    uses INT NOT NULL DEFAULT 0,
    UNIQUE KEY (presaleId, code),
    KEY (presaleId, mostUses)
  )`,
  `CREATE TABLE IF NOT EXISTS presale_redemption (
    presaleId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    codeId BIGINT NOT NULL,
    PRIMARY KEY (presaleId, accountId)
  )`,
]);

export const presales: Feature = {
  controllers: [PresalesController],
  providers: [CodeStock, Eligibilities],
  migrations: [tables],
};
