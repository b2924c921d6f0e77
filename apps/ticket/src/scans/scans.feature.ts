import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Manifests } from './manifests';
import { Passages } from './passages';
import { ScanTickets } from './scan-tickets';
import { ScansController } from './scans.controller';
import { Supervise } from './supervise';
import { SyncScans } from './sync-scans';

const tables = migration('Scans', 1, [
  `CREATE TABLE IF NOT EXISTS scan (
    id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY,
    scanId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    ticketId CHAR(24) NULL,
    scannerId CHAR(24) NOT NULL COMMENT 'A device or a member of staff',
    scannedAt DATETIME(3) NOT NULL,
    outcome VARCHAR(30) NOT NULL,
    method VARCHAR(10) NOT NULL,
    gate VARCHAR(100) NULL,
    offline BOOLEAN NOT NULL,
    reason VARCHAR(500) NULL,
    offlineScanId CHAR(24) AS (IF(offline, RTRIM(scanId), NULL)) STORED,
    KEY (offlineScanId),
    KEY (ticketId),
    KEY (showId)
  )`,
  `CREATE TABLE IF NOT EXISTS scan_conflict (
    ticketId CHAR(24) NOT NULL,
    scanId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    conflict ENUM('double_entry', 'void_admitted') NOT NULL,
    earlierAt DATETIME(3) NULL,
    earlierGate VARCHAR(100) NULL,
    PRIMARY KEY (ticketId, scanId),
    KEY (showId)
  )`,
]);

export const scans: Feature = {
  controllers: [ScansController],
  providers: [Manifests, Passages, ScanTickets, Supervise, SyncScans],
  migrations: [tables],
};
