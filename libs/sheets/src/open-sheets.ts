import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { readCsv } from './read-csv';
import { readWorksheets, workbookPath } from './read-xlsx';
import {
  chunkBytes,
  requireSize,
  slices,
  type HeaderScore,
  type Sheet,
  type TableLimits,
  type TableSource,
} from './sheet';
import { SheetError } from './sheet-error';
import { damaged, openZip } from './zip';

/** Real tables shrink to a tenth or so. A zip bomb is refused without first being read up to the reader's limit. */
const maxUnzippedTimes = 100;
const alwaysUnzippedMegabytes = 20;

/** Goes by a file's first bytes, because its name is often wrong or unknown. */
export async function* openSheets(source: TableSource, limits: TableLimits, score: HeaderScore): AsyncGenerator<Sheet> {
  const isPath = typeof source === 'string';
  const size = isPath ? (await stat(source)).size : source.length;
  requireSize(size, limits.maxBytes);
  const allowedMegabytes = Math.ceil((size * maxUnzippedTimes) / 2 ** 20);
  const maxUnzippedBytes = Math.min(
    limits.maxUnzippedBytes,
    Math.max(allowedMegabytes, alwaysUnzippedMegabytes) * 2 ** 20,
  );
  const magic = Buffer.from(isPath ? await buffer(createReadStream(source, { end: 3 })) : source.subarray(0, 4));
  const open = (): Readable => (isPath ? createReadStream(source) : Readable.from(slices(source)));

  switch (magic.toString('hex')) {
    case 'd0cf11e0':
      throw new SheetError('OLD_EXCEL_FORMAT', {
        zh: '这是旧版 .xls 或 .et 文件，或设有密码。请另存为不带密码的 .xlsx 或 CSV。',
        en: 'This is an old .xls or .et file, or a workbook with a password. Save it as .xlsx or CSV, without a password.',
      });
    case '504b0304':
      return yield* zippedSheets(source, maxUnzippedBytes, score);
    default: {
      const bytes = magic.toString('hex').startsWith('1f8b') ? gunzip(open(), maxUnzippedBytes) : open();
      yield { format: 'csv', batches: readCsv(bytes, score) };
    }
  }
}

async function* zippedSheets(source: TableSource, maxUnzippedBytes: number, score: HeaderScore): AsyncGenerator<Sheet> {
  const zip = await openZip(source, maxUnzippedBytes);
  try {
    if (zip.names.includes(workbookPath)) return yield* readWorksheets(zip);
    const names = zip.names.filter((name) => /\.csv$/i.test(name) && !name.startsWith('__MACOSX/'));
    if (names.length === 0) {
      throw new SheetError('NOT_A_TABLE', {
        zh: '这既不是 .xlsx 工作簿，也不是 CSV 文件的压缩包。请另存为 .xlsx。',
        en: 'This is neither an .xlsx workbook nor a zip of CSV files. Save it as .xlsx.',
      });
    }
    for (const name of names) yield { format: 'csv', batches: readCsv(zip.read(name), score) };
  } finally {
    zip.close();
  }
}

async function* gunzip(packed: Readable, maxUnzippedBytes: number): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  try {
    // A failure anywhere in the pipeline is thrown by the loop, so the callback has nothing to do.
    for await (const chunk of pipeline(packed, createGunzip({ chunkSize: chunkBytes }), () => undefined)) {
      requireSize((bytes += chunk.length), maxUnzippedBytes, 'unzipped');
      yield chunk;
    }
  } catch (error) {
    throw damaged(error);
  }
}
