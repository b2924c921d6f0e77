import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { AttachHold } from './attach-hold';
import { IssueTickets } from './issue-tickets';
import { Limits } from './limits';
import { LinesController } from './lines.controller';
import { RetakeSeats } from './retake-seats';

// The unique keys are what keeps `limits-hold`, whichever path a line takes to its ticket.
const tables = migration('Lines', 1, [
  `CREATE TABLE IF NOT EXISTS line (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    holdId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NULL COMMENT 'Null when nobody bought it here',
    slot TINYINT NULL COMMENT 'Which of the places under the cap it takes',
    seat MEDIUMINT UNSIGNED NOT NULL,
    priceFen INT NOT NULL,
    documentHash CHAR(32) NOT NULL,
    attendee JSON NOT NULL COMMENT 'Masked',
    giverId CHAR(24) NULL COMMENT 'The buyer, once it has been transferred to accountId',
    status ENUM('claimed', 'issued', 'lapsed', 'void') NOT NULL DEFAULT 'claimed',
    liveShowId CHAR(24) AS (IF(status IN ('claimed', 'issued'), RTRIM(showId), NULL)) STORED,
    UNIQUE KEY oneLinePerDocument (liveShowId, documentHash),
    UNIQUE KEY oneLinePerSlot (accountId, liveShowId, slot),
    UNIQUE KEY oneLinePerSeat (liveShowId, seat),
    KEY (giverId),
    KEY (showId),
    KEY (orderId)
  )`,
]);

export const lines: Feature = {
  controllers: [LinesController],
  providers: [AttachHold, IssueTickets, Limits, RetakeSeats],
  migrations: [tables],
};
