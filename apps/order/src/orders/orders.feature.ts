import type { Feature } from '@frontrow/service';
import { LinePeople } from './line-people';
import { OrderLineRow, OrderRow } from './order-row';
import { OrderViews } from './order-views';
import { OrdersController } from './orders.controller';
import { orderTables } from './orders.migration';

export const orders: Feature = {
  controllers: [OrdersController],
  providers: [LinePeople, OrderViews],
  entities: [OrderRow, OrderLineRow],
  migrations: [orderTables],
};
