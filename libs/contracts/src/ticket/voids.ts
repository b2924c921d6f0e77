import { event } from '../event';
import { Flag, Id, Int, Nested } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const MOST_LINES_PER_VOIDING = 5000;

/** Its `subjects` are the lines. */
export const ticketUsed = refusal('TICKET_USED', 409, 'This ticket has been scanned at the gate.');

export class Voiding {
  @Id() showId!: string;
  @Id({ list: { min: 1, max: MOST_LINES_PER_VOIDING }, doc: 'Of any of its orders, issued or not.' })
  lineIds!: string[];
  @Flag({ optional: true, doc: 'For a cancelled show.' }) evenIfUsed?: boolean;
  @Flag({ optional: true, doc: 'For its buyer, to whom a ticket that they have given away counts as used.' })
  unlessTransferred?: boolean;
}

export class VoidingOutcome {
  @Id({ list: true, doc: 'Their tickets have been scanned. Unless this is empty, nothing was voided.' })
  usedLineIds!: string[];
}

export const voidLines = route({
  method: 'PUT',
  path: '/internal/voidings/:voidingId',
  summary: 'Void all of these lines, or none, and free their seats. A repeat gets the first answer',
  access: 'service',
  body: Voiding,
  reply: VoidingOutcome,
});

export class VoidedLine {
  @Id() lineId!: string;
  @Id() orderId!: string;
  @Int() seat!: number;
}

export class LinesVoided {
  @Id() showId!: string;
  @Nested(VoidedLine, { list: true }) lines!: VoidedLine[];
}

/** Names each line once in its life. */
export const linesVoided = event('ticket', 'lines.voided', LinesVoided);
