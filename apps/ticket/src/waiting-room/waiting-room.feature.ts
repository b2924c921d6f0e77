import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { CallFans } from './call-fans';
import { HoldHealth } from './hold-health';
import { JoinQueue } from './join-queue';
import { Rooms } from './rooms';
import { SeatsLeft } from './seats-left';
import { Turns } from './turns';
import { WaitingRoomController } from './waiting-room.controller';
import { WatchQueue } from './watch-queue';

const tables = migration('WaitingRoom', 1, [
  `CREATE TABLE IF NOT EXISTS waiting_room (
    phaseId CHAR(24) PRIMARY KEY,
    saleId CHAR(24) NOT NULL,
    sealedSeed VARCHAR(200) NOT NULL,
    joined INT NOT NULL DEFAULT 0,
    shuffled INT NULL COMMENT 'How many had joined at the opening. Null until then',
    called DOUBLE NOT NULL DEFAULT 0 COMMENT 'With its fraction, so that a slow rate still adds up',
    calledAt DATETIME(3) NOT NULL,
    perMinute DOUBLE NOT NULL DEFAULT 0 COMMENT 'Smoothed, for estimates',
    fixedPerMinute INT NULL,
    health DOUBLE NOT NULL DEFAULT 1,
    closesAt DATETIME(3) NOT NULL,
    KEY (saleId),
    KEY (closesAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
  `CREATE TABLE IF NOT EXISTS queue_place (
    phaseId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    arrival INT NOT NULL,
    turnEndsAt DATETIME(3) NULL,
    PRIMARY KEY (phaseId, accountId),
    KEY (phaseId, turnEndsAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
]);

export const waitingRoom: Feature = {
  controllers: [WaitingRoomController],
  providers: [CallFans, HoldHealth, JoinQueue, Rooms, SeatsLeft, Turns, WatchQueue],
  migrations: [tables],
};
