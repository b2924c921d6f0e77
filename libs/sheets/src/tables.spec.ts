import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import JSZip from 'jszip';
import { readTable, writeCsv, writeXlsx } from '.';

const columns = { name: ['姓名', 'Name'], id: ['编号', 'ID'], when: ['时间'] };
const roomy = { maxBytes: 2 ** 24, maxUnzippedBytes: 2 ** 24, maxRows: 100_000 };

async function read(bytes, limits) {
  const rows = [];
  const shape = { columns, required: ['name', 'id'], limits: { ...roomy, ...limits } };
  for await (const batch of readTable(Buffer.from(bytes), shape)) {
    rows.push(...batch.map((row) => [row.row, row.get('name'), row.get('id'), row.get('when')].filter(Boolean)));
  }
  return rows;
}

async function workbook(...sheets) {
  const book = new ExcelJS.Workbook();
  for (const rows of sheets) book.addWorksheet().addRows(rows);
  return book.xlsx.writeBuffer();
}

/** A sound workbook with one of its parts replaced. */
async function tampered(path, xml) {
  const zip = await JSZip.loadAsync(await workbook([['Name', 'ID']]));
  return zip.file(path, xml).generateAsync({ type: 'nodebuffer' });
}

describe('reading', () => {
  const clean = '姓名,编号\n张三,007\n';

  it.each([
    ['UTF-8', clean],
    ['UTF-8 with a mark', `\ufeff${clean}`],
    ['GB18030', iconv.encode(clean, 'gb18030')],
    ['UTF-16 with tabs', iconv.encode(clean.replaceAll(',', '\t'), 'utf16')],
    ['a sep= line', 'sep=;\r\n姓名;编号\r\n张三;007'],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['other headings in another order', ' id (required) ,Extra,姓名 NAME*\n="007",x, 张三\t\n,,\n'],
    ['gzip', gzipSync(clean)],
  ])('gives the same rows for %s', async (_, bytes) => {
    expect(await read(bytes)).toEqual([[2, '张三', '007']]);
  });

  it('numbers rows as a spreadsheet does', async () => {
    expect(await read('Guests, by name, final\n\nName;ID\n"a\nb";1\n\nc;2')).toEqual([
      [4, 'a\nb', '1'],
      [6, 'c', '2'],
    ]);
  });

  it('loses nothing where a long file is cut into pieces', async () => {
    const expected = Array.from({ length: 30_000 }, (_, n) => [n + 2, `𠮷"\n${n}`, `${n}`]);
    const text = expected.map(([, , id]) => `"𠮷""\r\n${id}","${id}"\r\n`).join('');
    expect(await read(iconv.encode(`姓名,编号\r\n${text}`, 'gb18030'))).toEqual(expected);
  });

  it('reads rich text, formulas, dates and rounded numbers from whichever sheet has the table', async () => {
    const richText = [{ text: '张' }, { text: '三', font: { bold: true } }];
    const rows = [['名单'], [], ['姓名', null, '编号', '时间']];
    rows.push([{ richText }, null, 110105194912310000, new Date('2027-01-31T19:30Z')]);
    rows.push(['李四', null, { formula: '0.1+0.2', result: 0.1 + 0.2 }]);
    expect(await read(await workbook([['说明']], rows))).toEqual([
      [4, '张三', '1.10105E+17', '2027-01-31 19:30:00'],
      [5, '李四', '0.3'],
    ]);
  });

  const table = [
    ['Name', 'ID'],
    ['a', 1],
  ];
  it.each(
    [
      ['HEADER_MISSING', () => ''],
      ['HEADER_MISSING', () => 'Name,Phone\na,1'],
      ['COLUMN_REPEATED', () => 'Name,ID,Name\na,1,b'],
      ['BAD_QUOTES', () => 'Name,ID\n"a,1\nb,2\n'],
      ['NOT_TEXT', () => [0x89, 0xff, 0xff]],
      ['OLD_EXCEL_FORMAT', () => [0xd0, 0xcf, 0x11, 0xe0, 0xa1]],
      ['FILE_DAMAGED', () => gzipSync(clean).subarray(0, 20)],
      ['FILE_DAMAGED', async () => (await workbook(table)).slice(0, 900)],
      ['SEVERAL_TABLES', () => workbook(table, table)],
      ['FILE_TOO_LARGE', () => clean, { maxBytes: 10 }],
      ['FILE_TOO_LARGE', () => gzipSync(clean), { maxUnzippedBytes: 10 }],
      ['FILE_TOO_LARGE', () => workbook(table), { maxUnzippedBytes: 1000 }],
      [
        'FILE_TOO_LARGE',
        () => gzipSync(clean + `a,${' '.repeat(999)}\n`.repeat(22_000)),
        { maxUnzippedBytes: 2 ** 31 },
      ],
      ['FILE_DAMAGED', () => tampered('xl/sharedStrings.xml', `<t>${'a'.repeat(2 ** 21)}</t>`)],
      [
        'FILE_TOO_LARGE',
        () => tampered('xl/_rels/workbook.xml.rels', `<a>${`<b/>${' '.repeat(999)}`.repeat(6000)}</a>`),
      ],
      ['FILE_DAMAGED', () => tampered('xl/worksheets/sheet1.xml', '<a>'.repeat(100))],
      ['CELL_TOO_LONG', () => tampered('xl/worksheets/sheet1.xml', `<c>${'<t>abcd</t>'.repeat(9000)}</c>`)],
      ['CELL_TOO_LONG', () => `${clean}${'a'.repeat(2001)},1`],
      ['ROW_TOO_LONG', () => clean + 'a'.repeat(1_100_000)],
      ['TOO_MANY_ROWS', () => clean + '\n'.repeat(1_100_000), { maxRows: 1 }],
      ['TOO_MANY_ROWS', () => `${clean}李四,8`, { maxRows: 1 }],
    ].map(([code, make, limits]) => ({ code, make, limits })),
  )('refuses with $code', async ({ code, make, limits }) => {
    await expect(read(await make(), limits)).rejects.toMatchObject({ code });
  });
});

describe('writing', () => {
  const row = ['=1+1', '110105194912310021', new Date('2027-01-31T11:30Z'), { fen: -1050 }, null, '<a>&"\u0007'];
  const table = { header: ['姓名', '编号', '时间', '金额', '空', '备注'], rows: [row], zone: 'Asia/Shanghai' };

  it('writes CSV in which text stays text', async () => {
    expect((await buffer(writeCsv(table))).toString().split('\r\n')).toEqual([
      '\ufeff"姓名","编号","时间","金额","空","备注"',
      `"'=1+1","110105194912310021\t","2027-01-31 19:30:00","-10.50","","<a>&""\u0007"`,
      '',
    ]);
  });

  it('writes xlsx that another library reads', async () => {
    const book = await new ExcelJS.Workbook().xlsx.load(await buffer(writeXlsx(table)));
    const cells = [1, 2, 3, 4, 5].map((column) => book.worksheets[0].getCell(2, column).value);
    expect(cells).toEqual(['=1+1', '110105194912310021', new Date('2027-01-31T19:30Z'), -10.5, null]);
  });

  describe.each([writeCsv, writeXlsx])('%p', (write) => {
    it('is read back unchanged', async () => {
      expect(await read(await buffer(write(table)))).toEqual([
        [2, '=1+1', '110105194912310021', '2027-01-31 19:30:00'],
      ]);
    });

    it('fails when its rows do', async () => {
      async function* rows() {
        yield row;
        throw new Error('database gone');
      }
      await expect(buffer(write({ ...table, rows: rows() }))).rejects.toThrow('database gone');
    });

    it('stops taking rows when its reader leaves', async () => {
      let stopped;
      const hasStopped = new Promise((resolve) => (stopped = resolve));
      let taken = 0;
      function* endless() {
        try {
          for (;;) yield [`${taken++}`];
        } finally {
          stopped();
        }
      }
      let bytes = 0;
      for await (const chunk of write({ ...table, rows: endless() })) if ((bytes += chunk.length) > 20_000) break;
      await hasStopped;
      expect(taken).toBeLessThan(100_000);
    });
  });
});
