import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Devices } from './devices';
import { DevicesController } from './devices.controller';
import { Pairing } from './pairing';

const tables = migration('Devices', 1, [
  `CREATE TABLE IF NOT EXISTS device (
    id CHAR(24) PRIMARY KEY,
    name VARCHAR(60) NOT NULL,
    pairingHash CHAR(32) NULL UNIQUE COMMENT 'Cleared when it is used',
    pairBy DATETIME(3) NOT NULL,
    seenAt DATETIME(3) NULL COMMENT 'Null until it is paired',
    revokedAt DATETIME(3) NULL
  )`,
]);

export const devices: Feature = {
  controllers: [DevicesController],
  providers: [Devices, Pairing],
  migrations: [tables],
};
