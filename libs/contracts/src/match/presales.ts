import { Flag, Id, Instant, Nested, OneOf } from '../fields';
import { memberLevels, type MemberLevel } from '../user/membership';
import { Words } from '../words';

export const MOST_PRESALES = 5;

class PresaleRules {
  @Nested(Words) name!: Words;
  @Instant() opensAt!: string;
  @Instant({ doc: 'No later than the next phase opens.' }) closesAt!: string;
  @OneOf(memberLevels, { nullable: true, doc: 'Members of this level or a higher one may buy.' })
  level!: MemberLevel | null;
  @Flag({ doc: 'Fans with a code may buy, whatever their level.' }) byCode!: boolean;
}

export class PresaleInput extends PresaleRules {
  @Id({ optional: true, doc: 'Names a presale of this sale, which then keeps its codes and its queue.' }) id?: string;
}

/** A phase of a sale before its public opening. */
export class Presale extends PresaleRules {
  @Id() id!: string;
}
