import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Attendees } from './attendees';
import { AttendeesController } from './attendees.controller';

const tables = migration('Attendees', 1, [
  `CREATE TABLE IF NOT EXISTS attendee (
    id CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    place INT NOT NULL,
    sealedPerson VARCHAR(1000) NOT NULL,
    PRIMARY KEY (accountId, place)
  )`,
  // It names nobody, and outlives the attendee as the proof of what was agreed.
  `CREATE TABLE IF NOT EXISTS consent (
    accountId CHAR(24) NOT NULL,
    attendeeId CHAR(24) NOT NULL,
    version INT NOT NULL,
    givenAt DATETIME(3) NOT NULL,
    PRIMARY KEY (accountId, attendeeId)
  )`,
]);

export const attendees: Feature = { controllers: [AttendeesController], providers: [Attendees], migrations: [tables] };
