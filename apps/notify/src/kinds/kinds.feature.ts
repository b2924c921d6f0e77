import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { KindsController } from './kinds.controller';
import { Templates } from './templates';

const tables = migration('NoticeTemplates', 1, [
  'CREATE TABLE IF NOT EXISTS notice_template (kind VARCHAR(40) PRIMARY KEY, templates JSON NOT NULL)',
]);

export const kinds: Feature = { controllers: [KindsController], providers: [Templates], migrations: [tables] };
