import type { Language, Words } from '@frontrow/contracts';
import type { ShowExportRequest } from '@frontrow/contracts/exports';
import { exportOrders, type Order } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { ExporterOf, showTable, type Exporter, type ExportTable } from '@frontrow/exports';
import type { OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { orderIdsOf } from '../orders/order-ids';
import { OrderRow } from '../orders/order-row';
import { OrderViews } from '../orders/order-views';
import { readShowCopy } from '../shows/show-copy';
import { headings, sourceNames, statusNames } from './export-words';

const header: Words[] = [
  headings.order,
  { zh: '状态', en: 'Status' },
  headings.source,
  { zh: '下单时间', en: 'Placed' },
  { zh: '支付时间', en: 'Paid' },
  { zh: '座位数', en: 'Seats' },
  { zh: '优惠（元）', en: 'Discount (yuan)' },
  { zh: '订单金额（元）', en: 'Total (yuan)' },
  { zh: '退票金额（元）', en: 'Refunds of tickets (yuan)' },
];

@ExporterOf(exportOrders)
@Injectable()
export class OrderExport implements Exporter<ShowExportRequest> {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
  ) {}

  async open({ showId, language }: ShowExportRequest): Promise<ExportTable> {
    const { show } = await readShowCopy(this.database, showId);
    const rowCount = await this.database.manager.countBy(OrderRow, { showId });
    return { ...showTable('orders', show, language), header, rowCount, rows: this.rows(showId, language) };
  }

  private async *rows(showId: string, language: Language): AsyncGenerator<OutputCell[]> {
    for await (const ids of orderIdsOf(this.database, showId)) {
      const rows = await this.database.manager.find(OrderRow, { where: { id: In(ids) }, order: { createdAt: 'ASC' } });
      for (const order of await this.views.complete(rows)) yield toCells(order, language);
    }
  }
}

function toCells(order: Order, language: Language): OutputCell[] {
  const { id, status, source, createdAt, paidAt, lines, totalFen, refunds } = order;
  // A second payment and its refund cancel out, and are no part of the order's total.
  const ofTickets = refunds.filter(({ reason }) => reason !== 'duplicate_payment');
  return [
    id,
    statusNames[status][language],
    sourceNames[source][language],
    new Date(createdAt),
    paidAt && new Date(paidAt),
    lines.length,
    { fen: lines.reduce((sum, { discountFen }) => sum + discountFen, 0) },
    { fen: totalFen },
    { fen: ofTickets.reduce((sum, { amountFen }) => sum + amountFen, 0) },
  ];
}
