import type { Language, Words } from '@frontrow/contracts';
import type { ShowExportRequest } from '@frontrow/contracts/exports';
import { exportAttendees, exportUnmaskedAttendees, type Order } from '@frontrow/contracts/order';
import type { Person } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { ExporterOf, placeCells, placeHeader, showTable, type Exporter, type ExportTable } from '@frontrow/exports';
import { documentNames } from '@frontrow/identity';
import type { OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { LinePeople } from '../orders/line-people';
import { orderIdsOf } from '../orders/order-ids';
import type { OrderLineRow } from '../orders/order-row';
import { readShowCopy } from '../shows/show-copy';
import { headings, sourceNames } from './export-words';

const header: Words[] = [
  { zh: '姓名', en: 'Name' },
  { zh: '证件类型', en: 'Document type' },
  { zh: '证件号码', en: 'Document number' },
  ...placeHeader,
  { zh: '票价（元）', en: 'Price (yuan)' },
  headings.source,
  headings.order,
];
const WITH_TICKETS = `FROM orders JOIN order_line ON orderId = orders.id
  WHERE orders.status = 'issued' AND voidedAt IS NULL`;

/** Everyone who has a ticket now. */
@ExporterOf(exportAttendees)
@Injectable()
export class AttendeeExport implements Exporter<ShowExportRequest> {
  constructor(
    private readonly database: Database,
    protected readonly people: LinePeople,
  ) {}

  async open({ showId, language }: ShowExportRequest): Promise<ExportTable> {
    const { show } = await readShowCopy(this.database, showId);
    const sql = `SELECT COUNT(*) AS rowCount ${WITH_TICKETS} AND orders.showId = ?`;
    const count = await this.database.row<{ rowCount: number }>(sql, [showId]);
    return { ...showTable('attendees', show, language), ...count, header, rows: this.rows(showId, language) };
  }

  protected personOf({ attendee, sealedPerson }: OrderLineRow): Person | null {
    const { maskedName: name, documentType, maskedDocument: documentNumber } = attendee;
    return sealedPerson === null ? null : { name, documentType, documentNumber };
  }

  private async *rows(showId: string, language: Language): AsyncGenerator<OutputCell[]> {
    const sql = `SELECT order_line.*, source ${WITH_TICKETS} AND orders.id IN (?) ORDER BY orders.createdAt, orders.id`;
    for await (const orderIds of orderIdsOf(this.database, showId)) {
      for (const line of await this.database.rows<OrderLineRow & Pick<Order, 'source'>>(sql, [orderIds])) {
        const person = this.personOf(line);
        const who = [person?.name, person && documentNames[person.documentType][language], person?.documentNumber];
        const price = { fen: line.priceFen - line.discountFen };
        yield [...who, ...placeCells(line.place), price, sourceNames[line.source][language], line.orderId];
      }
    }
  }
}

@ExporterOf(exportUnmaskedAttendees)
@Injectable()
export class UnmaskedAttendeeExport extends AttendeeExport {
  protected override personOf(line: OrderLineRow): Person | null {
    return this.people.open(line);
  }
}
