import { Instant, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const passNeeded = refusal('PASS_NEEDED', 403, 'This needs a current admission pass for the sale.');
export const notOnSale = refusal('NOT_ON_SALE', 409, 'The show is not on sale now.');
export const salePaused = refusal('SALE_PAUSED', 409, 'The sale is paused.');

export const PASS_HEADER = 'admission-pass';

export class Admission {
  @Text({ doc: 'Send it as the Admission-Pass header.' }) pass!: string;
  @Instant() expiresAt!: string;
}

export const requestAdmission = route({
  method: 'POST',
  path: '/api/sales/:saleId/admission',
  summary: 'Get the pass that holding seats needs. In a waiting room, this begins my turn',
  access: 'fan',
  reply: Admission,
});
