import { notFound, Refusal } from '@frontrow/contracts';
import { attendeeExists, MOST_ATTENDEES, readPerson, tooManyAttendees } from '@frontrow/contracts/user';
import type { Attendee, NewAttendee, People, Person } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Sql, type Transaction } from '@frontrow/database';
import { documentIdentity, maskDocument, maskName } from '@frontrow/identity';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';

interface Kept {
  id: string;
  place: number;
  person: Person;
}

@Injectable()
export class Attendees {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  async list(accountId: string): Promise<Attendee[]> {
    return (await this.read(this.database, accountId)).map(toAttendee);
  }

  async add(tx: Transaction, accountId: string, typed: NewAttendee): Promise<Attendee | Refusal> {
    const person = readPerson(typed);
    if (person instanceof Refusal) return person;
    const kept = await this.read(tx, accountId);
    const same = kept.find((other) => identityOf(other.person) === identityOf(person));
    if (same) return same.person.name === person.name ? toAttendee(same) : attendeeExists();
    if (kept.length >= MOST_ATTENDEES) return tooManyAttendees();

    // Simultaneous additions want the same place, so all but one run again and see the winner.
    const added = { id: newId(), place: (kept.at(-1)?.place ?? 0) + 1, person };
    const sealed = this.keyring.seal(JSON.stringify(person));
    await orRaceLost(tx.run('INSERT INTO attendee VALUES (?)', [[added.id, accountId, added.place, sealed]]));
    await tx.run('INSERT INTO consent VALUES (?)', [[accountId, added.id, typed.consentVersion, new Date()]]);
    return toAttendee(added);
  }

  async remove(accountId: string, id: string): Promise<Refusal | undefined> {
    const removed = await this.database.run('DELETE FROM attendee WHERE accountId = ? AND id = ?', [accountId, id]);
    return removed ? undefined : notFound();
  }

  async reveal(accountId: string, ids: string[]): Promise<People | Refusal> {
    const kept = await this.read(this.database, accountId);
    const people = ids.flatMap((id) => kept.find((each) => each.id === id)?.person ?? []);
    return people.length === ids.length ? { people } : notFound({ detail: 'An attendee is not on this account.' });
  }

  async read(sql: Sql, accountId: string): Promise<Kept[]> {
    const rows = await sql.rows<{ id: string; place: number; sealedPerson: string }>(
      'SELECT id, place, sealedPerson FROM attendee WHERE accountId = ? ORDER BY place',
      [accountId],
    );
    return rows.map(({ id, place, sealedPerson }) => ({
      id,
      place,
      person: JSON.parse(this.keyring.open(sealedPerson)),
    }));
  }
}

function identityOf({ documentNumber }: Person): string {
  return documentIdentity({ number: documentNumber });
}

function toAttendee({ id, person: { name, documentType, documentNumber } }: Kept): Attendee {
  return { id, maskedName: maskName(name), documentType, maskedDocument: maskDocument(documentNumber) };
}
