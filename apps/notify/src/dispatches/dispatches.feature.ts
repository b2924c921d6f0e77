import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { DispatchLog } from './dispatch-log';
import { DispatchQueue } from './dispatch-queue';
import { DispatchesController } from './dispatches.controller';
import { SendDispatches } from './send-dispatches';
import { WechatSender } from './wechat-sender';

const tables = migration('Dispatches', 1, [
  `CREATE TABLE IF NOT EXISTS dispatch (
    id CHAR(24) PRIMARY KEY,
    accountId CHAR(24) NULL,
    broadcastId CHAR(24) NULL,
    lane TINYINT NOT NULL,
    kind VARCHAR(40) NOT NULL,
    sealedContent TEXT NOT NULL,
    status VARCHAR(12) NOT NULL DEFAULT 'queued',
    way VARCHAR(8) NULL,
    maskedPhone VARCHAR(20) NULL,
    reason VARCHAR(200) NULL,
    dueAt DATETIME(3) NULL,
    triedAt DATETIME(3) NULL,
    staleAt DATETIME(3) NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    KEY (lane, dueAt),
    KEY (status, id),
    KEY (broadcastId, status),
    KEY (accountId, id)
  )`,
]);

export const dispatches: Feature = {
  controllers: [DispatchesController],
  providers: [DispatchLog, DispatchQueue, SendDispatches, WechatSender],
  migrations: [tables],
};
