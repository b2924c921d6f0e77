import { Database } from '@frontrow/database';
import { readGauge } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Registry } from 'prom-client';

/** Watches `paid-is-served`. An order is `paid` for only a moment, so these queries read few rows. */
@Injectable()
export class UnservedOrders {
  constructor(database: Database, registry: Registry) {
    const help = 'Paid orders with neither tickets nor a refund yet';
    readGauge(registry, { name: 'frontrow_unserved_orders', help }, () =>
      database.rows("SELECT COUNT(*) AS value FROM orders WHERE status = 'paid'"),
    );
    const age = { name: 'frontrow_unserved_order_age_seconds', help: 'How long the oldest of them has waited' };
    readGauge(registry, age, () =>
      database.rows(
        "SELECT COALESCE(TIMESTAMPDIFF(SECOND, MIN(paidAt), ?), 0) AS value FROM orders WHERE status = 'paid'",
        [new Date()],
      ),
    );
  }
}
