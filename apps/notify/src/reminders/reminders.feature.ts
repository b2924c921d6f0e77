import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { RemindersController } from './reminders.controller';
import { SaleReminders } from './sale-reminders';
import { SendReminders } from './send-reminders';

const tables = migration('Reminders', 1, [
  `CREATE TABLE IF NOT EXISTS sale_reminder (
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    PRIMARY KEY (showId, accountId)
  )`,
]);

export const reminders: Feature = {
  controllers: [RemindersController],
  providers: [SaleReminders, SendReminders],
  migrations: [tables],
};
