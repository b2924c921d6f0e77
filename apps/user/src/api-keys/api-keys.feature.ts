import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ApiKeyRow } from './api-key.entity';
import { ApiKeys } from './api-keys';
import { ApiKeysController } from './api-keys.controller';

const tables = migration('ApiKeys', 1, [
  `CREATE TABLE IF NOT EXISTS api_key (
    id CHAR(24) PRIMARY KEY,
    name VARCHAR(120) NOT NULL,
    scopes VARCHAR(200) NOT NULL,
    readOnly BOOLEAN NOT NULL,
    expiresAt DATETIME(3) NOT NULL,
    revokedAt DATETIME(3) NULL
  )`,
]);

export const apiKeys: Feature = {
  controllers: [ApiKeysController],
  providers: [ApiKeys],
  entities: [ApiKeyRow],
  migrations: [tables],
};
