import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { GuestNews } from './guest-news';
import { GuestsController } from './guests.controller';

const tables = migration('Guests', 1, [
  `CREATE TABLE IF NOT EXISTS guest_news (
    broadcastId CHAR(24) PRIMARY KEY,
    showId CHAR(24) NOT NULL,
    kind VARCHAR(40) NOT NULL,
    params JSON NOT NULL
  )`,
]);

export const guests: Feature = { controllers: [GuestsController], providers: [GuestNews], migrations: [tables] };
