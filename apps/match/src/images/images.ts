import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import { imageTooLarge, MOST_IMAGE_PIXELS, notAnImage, readImage, type UploadedImage } from '@frontrow/contracts/match';
import { Database, type Sql } from '@frontrow/database';
import { Encoded, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { imageDimensionsFromData } from 'image-dimensions';

/** Not SVG, which can carry scripts. */
const TYPES = ['png', 'jpeg', 'webp', 'gif', 'avif'];
const FOR_EVER = 'public, max-age=31536000, immutable';

@Injectable()
export class Images {
  private readonly cache = new ReadCache((hash) => this.load(hash), { ttlMs: 10_000, max: 64 });

  constructor(private readonly database: Database) {}

  async store(bytes: Buffer): Promise<UploadedImage | Refusal> {
    const image = imageDimensionsFromData(bytes);
    if (!image || !TYPES.includes(image.type)) return notAnImage();
    if (image.width * image.height > MOST_IMAGE_PIXELS) return imageTooLarge();
    const hash = createHash('sha256').update(bytes).digest('hex');
    await this.database.run('INSERT IGNORE INTO images VALUES (?, ?, ?)', [hash, `image/${image.type}`, bytes]);
    this.cache.forget(hash);
    return { url: readImage.path.replace(':hash', hash) };
  }

  async read(hash: string): Promise<Encoded | Refusal> {
    return (await this.cache.get(hash)) ?? notFound();
  }

  private async load(hash: string): Promise<Encoded | undefined> {
    const image = await this.database.row<{ type: string; bytes: Buffer }>(
      'SELECT type, bytes FROM images WHERE hash = ?',
      [hash],
    );
    return image && new Encoded(image.bytes, FOR_EVER, image.type);
  }
}

export async function refuseUnknownImage(sql: Sql, url?: string | null): Promise<Refusal | undefined> {
  if (!url || (await sql.row('SELECT 1 FROM images WHERE hash = ?', [posix.basename(url)]))) return undefined;
  return invalidInput({ detail: `No image has been uploaded as ${url}.` });
}
