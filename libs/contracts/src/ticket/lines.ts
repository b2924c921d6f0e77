import { event } from '../event';
import { Id, Instant, Int, Nested, Text } from '../fields';
import { MOST_SEATS_PER_ACCOUNT, Show } from '../match/shows';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Person } from '../user/attendees';

const route = routesOf('ticket');

export const documentTaken = refusal(
  'DOCUMENT_TAKEN',
  409,
  'This identity document already has a ticket for the show.',
);

/** Where a seat is, in the words of its layout. */
export class Place {
  @Int() seat!: number;
  @Text() section!: string;
  @Text({ doc: 'Empty in an unnumbered area, as is `label`.' }) row!: string;
  @Text() label!: string;
  @Text() tierId!: string;
  @Text() tierName!: string;
  @Text({ nullable: true }) gate!: string | null;
}

export class LineClaim {
  @Id() id!: string;
  @Int() seat!: number;
  @Nested(Person) person!: Person;
}

export class Attachment {
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Nested(LineClaim, { list: { min: 1, max: MOST_SEATS_PER_ACCOUNT } }) lines!: LineClaim[];
}

export class PricedPlace extends Place {
  @Int() priceFen!: number;
}

export class Quote {
  @Nested(Show) show!: Show;
  @Nested(PricedPlace, { list: true, doc: 'One for each line, in the same order.' }) places!: PricedPlace[];
  @Instant({ doc: 'The deadline for paying.' }) expiresAt!: string;
}

export const attachHold = route({
  method: 'PUT',
  path: '/internal/holds/:holdId/order',
  summary: 'Hand a hold over to an order, claiming its documents and its slots of the cap',
  access: 'service',
  body: Attachment,
  reply: Quote,
});

export class OrderIssue {
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @Id({ list: true }) lineIds!: string[];
}

export class IssueRefusal extends OrderIssue {
  @Text({ doc: 'A refusal code.' }) reason!: string;
}

export const ticketsIssued = event('ticket', 'tickets.issued', OrderIssue);
/** The order was paid, but its seats, documents or show are gone. Its lines are now void. */
export const issueRefused = event('ticket', 'tickets.refused', IssueRefusal);
