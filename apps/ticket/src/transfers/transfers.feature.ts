import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Transfers } from './transfers';
import { TransfersController } from './transfers.controller';

// An offer names a ticket and not a line, so it ends by itself when that ticket is used, replaced or refunded.
const tables = migration('Transfers', 1, [
  `CREATE TABLE IF NOT EXISTS transfer_offer (
    id CHAR(24) PRIMARY KEY,
    ticketId CHAR(24) NOT NULL UNIQUE,
    expiresAt DATETIME(3) NOT NULL,
    KEY (expiresAt)
  )`,
]);

export const transfers: Feature = { controllers: [TransfersController], providers: [Transfers], migrations: [tables] };
