import { maskPerson, type Person } from '@frontrow/contracts/user';
import { documentIdentity } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import type { OrderLineRow } from './order-row';

const PURPOSE = 'order-document';

/** How a line keeps its attendee: sealed to be revealed, masked to be shown, and hashed to be found. */
@Injectable()
export class LinePeople {
  constructor(private readonly keyring: Keyring) {}

  protect(person: Person): Pick<OrderLineRow, 'sealedPerson' | 'attendee' | 'documentHash'> {
    return {
      sealedPerson: this.keyring.seal(JSON.stringify(person)),
      attendee: maskPerson(person),
      documentHash: this.keyring.hash(PURPOSE, documentIdentity({ number: person.documentNumber })),
    };
  }

  /** Null once the show's documents have been erased. */
  open({ sealedPerson }: Pick<OrderLineRow, 'sealedPerson'>): Person | null {
    return sealedPerson === null ? null : JSON.parse(this.keyring.open(sealedPerson));
  }

  /** One for each key that a line may have been written under. */
  hashesOf(number: string): string[] {
    return this.keyring.hashes(PURPOSE, documentIdentity({ number }));
  }
}
