import type { Sql } from '@frontrow/database';

/**
 * The accounts that may hold best available seats in one show. Such a wish names no seat, so this is how a winner's
 * retry is told from the crowd when nothing is left. It is read at the first refusal, and again only after seats have
 * been taken elsewhere: a show that is sold out costs no reads.
 */
export class BestHolders {
  private readonly inGroup = new Set<string>();
  private known?: { accountIds: Set<string>; read: Promise<void> };

  constructor(
    private readonly sql: Sql,
    private readonly showId: string,
  ) {}

  async mayInclude(accountId: string): Promise<boolean> {
    const { accountIds, read } = (this.known ??= this.read());
    await read;
    return accountIds.has(accountId);
  }

  /** A group being written has seats for this account. */
  expect(accountId: string): void {
    this.inGroup.add(accountId);
    this.known?.accountIds.add(accountId);
  }

  /** Its group is written, so MySQL knows whether it won. */
  settle(accountId: string): void {
    this.inGroup.delete(accountId);
  }

  forget(): void {
    this.known = undefined;
  }

  private read(): { accountIds: Set<string>; read: Promise<void> } {
    const accountIds = new Set(this.inGroup);
    const sql = "SELECT accountId FROM hold WHERE status IN ('open', 'attached') AND showId = ? AND wish LIKE 'best %'";
    const read = this.sql.rows<{ accountId: string }>(sql, [this.showId]).then(
      (rows) => rows.forEach(({ accountId }) => accountIds.add(accountId)),
      (error: unknown) => {
        this.forget();
        throw error;
      },
    );
    return { accountIds, read };
  }
}
