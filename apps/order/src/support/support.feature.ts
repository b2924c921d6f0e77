import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FollowTicketsController } from './follow-tickets.controller';
import { OrderPeople } from './order-people';
import { OrderStories } from './order-stories';
import { ReclaimDocument } from './reclaim-document';
import { SearchOrders } from './search-orders';
import { SupportController } from './support.controller';

const tables = migration('Support', 1, [
  `CREATE TABLE IF NOT EXISTS reclaimed_line (
    lineId CHAR(24) NOT NULL,
    refundId CHAR(24) NOT NULL COMMENT 'The row counts only if this refund exists',
    PRIMARY KEY (lineId, refundId)
  )`,
]);

export const support: Feature = {
  controllers: [FollowTicketsController, SupportController],
  providers: [OrderPeople, OrderStories, ReclaimDocument, SearchOrders],
  migrations: [tables],
};
