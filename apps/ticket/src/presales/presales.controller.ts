import { notFound, type Refusal } from '@frontrow/contracts';
import {
  addSharedCode,
  exportPresaleCodes,
  generatePresaleCodes,
  readEligibility,
  readPresaleCodes,
  redeemPresaleCode,
  withdrawSharedCode,
  type Eligibility,
  type PresaleCodes,
} from '@frontrow/contracts/ticket';
import { Idempotency, RawReply, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import type { Phase } from '../admission/phases';
import { SaleCopies } from '../admission/sale-copies';
import { CodeStock } from './code-stock';
import { Eligibilities } from './eligibilities';

const csvHeaders = {
  'content-type': 'text/csv; charset=utf-8',
  'content-disposition': 'attachment; filename="presale-codes.csv"',
};

@Controller()
export class PresalesController {
  constructor(
    private readonly sales: SaleCopies,
    private readonly eligibilities: Eligibilities,
    private readonly codes: CodeStock,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(readEligibility)
  check({ caller, params }: Call<typeof readEligibility>): Promise<Eligibility | Refusal> {
    return this.inPresale(params, async (phase) => ({ eligible: await this.eligibilities.has(caller.id, phase) }));
  }

  @Serve(redeemPresaleCode)
  redeem({ caller, params, body }: Call<typeof redeemPresaleCode>): Promise<Refusal | undefined> {
    return this.inPresale(params, (phase) => this.eligibilities.redeem(caller.id, phase, body.code));
  }

  @Serve(readPresaleCodes)
  describe({ params }: Call<typeof readPresaleCodes>): Promise<PresaleCodes | Refusal> {
    return this.inPresale(params, ({ id }) => this.codes.describe(id));
  }

  @Serve(generatePresaleCodes)
  generate(call: Call<typeof generatePresaleCodes>): Promise<Refusal | undefined> {
    return this.inPresale(call.params, ({ id }) =>
      this.idempotency.once(call, (tx) => this.codes.generate(tx, id, call.body.count)),
    );
  }

  @Serve(exportPresaleCodes)
  download({ params }: Call<typeof exportPresaleCodes>): Promise<RawReply | Refusal> {
    return this.inPresale(params, ({ id }) => new RawReply(200, csvHeaders, this.codes.toCsv(id)));
  }

  @Serve(addSharedCode)
  addShared(call: Call<typeof addSharedCode>): Promise<Refusal | undefined> {
    return this.inPresale(call.params, ({ id }) =>
      this.idempotency.once<undefined>(call, (tx) => this.codes.addShared(tx, id, call.body)),
    );
  }

  @Serve(withdrawSharedCode)
  withdrawShared({ params }: Call<typeof withdrawSharedCode>): Promise<Refusal | undefined> {
    return this.inPresale(params, ({ id }) => this.codes.withdrawShared(id, params.code));
  }

  private async inPresale<Reply>(
    { saleId, presaleId }: { saleId: string; presaleId: string },
    act: (phase: Phase) => Reply | Promise<Reply>,
  ): Promise<Reply | Refusal> {
    const phase = await this.sales.findPhase(saleId, presaleId);
    return phase?.presale ? act(phase) : notFound({ detail: 'No published sale has this presale.' });
  }
}
