import { Flag, Int, Nested, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const notEligible = refusal('NOT_ELIGIBLE', 403, 'This presale needs a membership level or a code.');
export const presaleCodeWrong = refusal('PRESALE_CODE_WRONG', 422, 'This presale has no such code.');
export const presaleCodeUsed = refusal('PRESALE_CODE_USED', 409, 'This code has been used up.');
export const presaleCodeExists = refusal('PRESALE_CODE_EXISTS', 409, 'This presale already has that code.');

export class Eligibility {
  @Flag() eligible!: boolean;
}

export const readEligibility = route({
  method: 'GET',
  path: '/api/sales/:saleId/presales/:presaleId/eligibility',
  summary: 'Ask whether I may buy in a presale',
  access: 'fan',
  reply: Eligibility,
});

export class TypedPresaleCode {
  @Text({ min: 1, max: 60, doc: 'Case, width, spaces and dashes do not matter.' }) code!: string;
}

export const redeemPresaleCode = route({
  method: 'POST',
  path: '/api/sales/:saleId/presales/:presaleId/eligibility',
  summary: 'Use a presale code. An account uses up at most one code in a presale',
  access: 'fan',
  body: TypedPresaleCode,
});

export class SharedCodeInput {
  @Text({ pattern: /^[A-Za-z0-9]{6,24}$/ }) code!: string;
  @Int({ min: 2, max: 10_000_000, doc: 'How many accounts may use it.' }) mostUses!: number;
}

export class SharedCode {
  @Text() code!: string;
  @Int() mostUses!: number;
  @Int() uses!: number;
}

export class PresaleCodes {
  @Int() singleUse!: number;
  @Int() singleUseRedeemed!: number;
  @Nested(SharedCode, { list: true }) shared!: SharedCode[];
}

export class CodeBatch {
  @Int({ min: 1, max: 50_000 }) count!: number;
}

export const readPresaleCodes = route({
  method: 'GET',
  path: '/api/admin/sales/:saleId/presales/:presaleId/codes',
  summary: "Count a published presale's single-use codes, and list its shared ones",
  access: ['operator'],
  reply: PresaleCodes,
});

export const generatePresaleCodes = route({
  method: 'POST',
  path: '/api/admin/sales/:saleId/presales/:presaleId/codes',
  summary: 'Generate single-use codes',
  access: ['operator'],
  idempotent: true,
  body: CodeBatch,
});

export const exportPresaleCodes = route({
  method: 'GET',
  path: '/api/admin/sales/:saleId/presales/:presaleId/codes.csv',
  summary: 'Download the single-use codes, oldest first',
  access: ['operator'],
  audit: 'unmasking',
  reply: 'text/csv',
});

export const addSharedCode = route({
  method: 'POST',
  path: '/api/admin/sales/:saleId/presales/:presaleId/shared-codes',
  summary: 'Add a code that many fans may use',
  access: ['operator'],
  idempotent: true,
  body: SharedCodeInput,
});

export const withdrawSharedCode = route({
  method: 'DELETE',
  path: '/api/admin/sales/:saleId/presales/:presaleId/shared-codes/:code',
  summary: 'Withdraw a shared code. Fans who have used it stay eligible',
  access: ['operator'],
});
