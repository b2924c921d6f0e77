import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Catalogue } from './catalogue';

const tables = migration('Catalogue', 1, [
  'CREATE TABLE IF NOT EXISTS catalogue_turn (id TINYINT PRIMARY KEY)',
  'INSERT IGNORE INTO catalogue_turn VALUES (1)',
]);

export const catalogue: Feature = { providers: [Catalogue], migrations: [tables] };
