import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { TemplateRow } from './template.entity';
import { Templates } from './templates';
import { TemplatesController } from './templates.controller';

const tables = migration('Templates', 1, [
  'CREATE TABLE IF NOT EXISTS show_templates (id CHAR(24) PRIMARY KEY, content MEDIUMTEXT NOT NULL)',
]);

export const templates: Feature = {
  controllers: [TemplatesController],
  providers: [Templates],
  entities: [TemplateRow],
  migrations: [tables],
};
