import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ScanTickets } from './scan-tickets';
import { ScansController } from './scans.controller';

const tables = migration('Scans', 1, [
  `CREATE TABLE IF NOT EXISTS scan (
    id CHAR(24) PRIMARY KEY,
    showId CHAR(24) NOT NULL,
    ticketId CHAR(24) NULL,
    verdict VARCHAR(30) NOT NULL,
    gate VARCHAR(100) NULL,
    scannerId CHAR(24) NOT NULL,
    scannedAt DATETIME(3) NOT NULL,
    KEY (ticketId)
  )`,
]);

export const scans: Feature = { controllers: [ScansController], providers: [ScanTickets], migrations: [tables] };
