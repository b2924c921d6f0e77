import type { Database } from '@frontrow/database';
import { TransactionResolution } from 'rocketmq-client-nodejs/proto/apache/rocketmq/v2/definition_pb';

/**
 * Answers the broker's question about an undecided half message. Any copy of the producer may be asked.
 * The outbox row was written before the half message left, so it is committed, gone, or locked by an open transaction.
 */
export async function checkTransaction(database: Database, messageId: string): Promise<TransactionResolution> {
  try {
    const row = await database.row('SELECT seq FROM outbox WHERE id = ? FOR UPDATE NOWAIT', [messageId]);
    return row ? TransactionResolution.COMMIT : TransactionResolution.ROLLBACK;
  } catch {
    // Locked, or MySQL is away. The broker will ask again.
    return TransactionResolution.TRANSACTION_RESOLUTION_UNSPECIFIED;
  }
}
