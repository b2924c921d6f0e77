import { migration } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import type { Feature } from '@frontrow/service';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { TicketsController } from './tickets.controller';
import { Wallet } from './wallet';

const tables = migration('Tickets', 1, [
  `CREATE TABLE IF NOT EXISTS ticket (
    id CHAR(24) PRIMARY KEY,
    lineId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NULL,
    seat MEDIUMINT UNSIGNED NOT NULL,
    status ENUM('valid', 'inside', 'exited', 'void') NOT NULL DEFAULT 'valid',
    isAnnulled BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'Void because its show was cancelled',
    lastScanAt DATETIME(3) NULL,
    lastGate VARCHAR(100) NULL,
    shareNumber MEDIUMINT UNSIGNED NOT NULL DEFAULT 0 COMMENT 'Of its latest share link',
    revokedShareNumber MEDIUMINT UNSIGNED NOT NULL DEFAULT 0,
    changedAt DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3) COMMENT 'Scanners follow it',
    isLive TINYINT AS (IF(status = 'void', NULL, 1)) STORED,
    UNIQUE KEY oneTicketPerLine (lineId, isLive),
    KEY (accountId),
    KEY changes (showId, changedAt, id, status, lastGate) COMMENT 'Also all that attendance counts'
  )`,
]);

export function issuerFrom(keyring: Keyring): TicketCodeIssuer {
  const retired = keyring.ids.filter((keyId) => keyId !== keyring.currentId);
  return new TicketCodeIssuer(
    keyring.key('ticket-code'),
    retired.map((keyId) => keyring.key('ticket-code', keyId)),
  );
}

export const tickets: Feature = {
  controllers: [TicketsController],
  providers: [Wallet, { provide: TicketCodeIssuer, inject: [Keyring], useFactory: issuerFrom }],
  migrations: [tables],
};
