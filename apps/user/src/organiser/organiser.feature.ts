import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { OrganiserProfile } from './organiser-profile';
import { OrganiserController } from './organiser.controller';

const tables = migration('Organiser', 1, [
  'CREATE TABLE IF NOT EXISTS organiser (id TINYINT PRIMARY KEY, profile MEDIUMTEXT NOT NULL)',
]);

export const organiser: Feature = {
  controllers: [OrganiserController],
  providers: [OrganiserProfile],
  migrations: [tables],
};
