import { Readable } from 'node:stream';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { ExportRow } from './export-row';

const PIECE_BYTES = 128 * 1024;
const KEPT_FOR_MS = 24 * 3_600_000;

type FileKey = Pick<ExportRow, 'id' | 'attempt'>;

/** Files are kept in MySQL, so that any instance can serve one, and sealed, since they may list people. */
@Injectable()
export class ExportFiles {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** Returns the file's size. */
  async write({ id, attempt }: FileKey, content: AsyncIterable<Buffer>): Promise<number> {
    let [ordinal, bytes, storedBytes] = [0, 0, 0];
    const held: Buffer[] = [];
    const store = async (): Promise<void> => {
      const sealed = this.keyring.seal(Buffer.concat(held.splice(0)).toString('base64'));
      await this.database.run('INSERT INTO export_piece VALUES (?)', [[id, attempt, ordinal++, sealed]]);
      storedBytes = bytes;
    };
    for await (const chunk of content) {
      held.push(chunk);
      if ((bytes += chunk.length) - storedBytes >= PIECE_BYTES) await store();
    }
    await store();
    return bytes;
  }

  read(key: FileKey): Readable {
    return Readable.from(this.pieces(key), { objectMode: false });
  }

  @Job({ everyMs: 600_000 })
  async prune(): Promise<void> {
    const old = await this.database.rows<{ id: string }>('SELECT id FROM export_job WHERE finishedAt < ?', [
      new Date(Date.now() - KEPT_FOR_MS),
    ]);
    for (const { id } of old) {
      await this.database.prune('export_piece', 'exportId = ?', [id]);
      await this.database.run('DELETE FROM export_job WHERE id = ?', [id]);
    }
  }

  private async *pieces({ id, attempt }: FileKey): AsyncGenerator<Buffer> {
    for (let ordinal = 0; ; ordinal++) {
      const piece = await this.database.row<{ sealedBytes: string }>(
        'SELECT sealedBytes FROM export_piece WHERE exportId = ? AND attempt = ? AND ordinal = ?',
        [id, attempt, ordinal],
      );
      if (!piece) return;
      yield Buffer.from(this.keyring.open(piece.sealedBytes), 'base64');
    }
  }
}
