import { invalidInput, notFound, type Language, type Refusal } from '@frontrow/contracts';
import { guestsInvited, MOST_INVITED_AT_ONCE, type GuestPhone, type Invitation } from '@frontrow/contracts/ticket';
import { Database, inBatches, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Shares } from '../shares/shares';
import { openDetails, SELECT_COMPS, type CompRow } from './comp-row';

/** Lets `notify` reach guests. No message may carry a phone or a link, so `notify` comes back for them. */
@Injectable()
export class Invitations {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly shares: Shares,
    private readonly keyring: Keyring,
  ) {}

  async send(tx: Transaction, showId: string, allLineIds: string[], language: Language): Promise<void> {
    for (const lineIds of inBatches(allLineIds, MOST_INVITED_AT_ONCE)) {
      const tickets = await tx.rows<{ id: string }>('SELECT id FROM ticket WHERE lineId IN (?)', [lineIds]);
      await this.shares.shareAll(
        tx,
        tickets.map(({ id }) => id),
      );
      await tx.run('UPDATE comp SET language = ? WHERE lineId IN (?)', [language, lineIds]);
      this.outbox.add(tx, [guestsInvited.of(showId, { showId, lineIds, language })]);
    }
  }

  async sendOne(tx: Transaction, showId: string, lineId: string, language: Language): Promise<Refusal | undefined> {
    const comp = await tx.row<CompRow>(`${SELECT_COMPS} WHERE comp.lineId = ? AND comp.showId = ?`, [lineId, showId]);
    if (!comp) return notFound();
    if (!openDetails(this.keyring, comp).phone)
      return invalidInput({ detail: { zh: '这位嘉宾没有手机号。', en: 'This guest has no phone number.' } });
    await this.send(tx, showId, [lineId], language);
    return undefined;
  }

  async read(lineIds: string[]): Promise<Invitation[]> {
    const comps = await this.database.rows<CompRow>(`${SELECT_COMPS} WHERE comp.lineId IN (?)`, [lineIds]);
    return comps.flatMap((comp) => {
      const { phone } = openDetails(this.keyring, comp);
      const token = this.shares.urlOf(comp)?.split('/').at(-1);
      return phone && token ? { phone, token } : [];
    });
  }

  /** With those whose tickets a cancellation has ended, because that can overtake the news of it. */
  async readPhones(showId: string): Promise<GuestPhone[]> {
    const comps = await this.database.rows<{ sealedDetails: string; language: Language }>(
      `SELECT sealedDetails, language FROM comp JOIN ticket USING (lineId)
       WHERE comp.showId = ? AND (isLive OR isAnnulled)`,
      [showId],
    );
    const languageOf = new Map(comps.map((comp) => [openDetails(this.keyring, comp).phone, comp.language]));
    return [...languageOf].flatMap(([phone, language]) => (phone ? { phone, language } : []));
  }
}
