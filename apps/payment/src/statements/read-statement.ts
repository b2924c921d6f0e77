import { readTable, SheetError, type TableSource } from '@frontrow/sheets';
import { AlipayDialect } from './alipay-dialect';
import { statementColumns, type StatementDialect, type StatementEntry, type StatementRow } from './statement';
import { footerMissing } from './statement-cells';
import { WechatDialect } from './wechat-dialect';

const statementLimits = { maxBytes: 2 ** 31, maxUnzippedBytes: 2 ** 31, maxRows: 5_000_000 };

/**
 * A WeChat or Alipay trade statement, in batches. The totals stand at its end, so a `SheetError` can follow the last
 * batch: keep nothing for good until the loop has finished.
 */
export async function* readStatement(source: TableSource): AsyncGenerator<StatementEntry[]> {
  const required = ['transactionId', 'merchantOrderNumber', 'completedAt', 'settled'] as const;
  let dialect: StatementDialect | undefined;
  for await (const rows of readTable(source, { columns: statementColumns, required, limits: statementLimits })) {
    const entries: StatementEntry[] = [];
    for (const row of rows) {
      const entry = (dialect ??= dialectOf(row)).read(row);
      if (entry) entries.push(entry);
    }
    if (entries.length > 0) yield entries;
  }
  if (!dialect) throw footerMissing();
  dialect.finish();
}

function dialectOf(row: StatementRow): StatementDialect {
  if (row.has('wechatState')) return new WechatDialect();
  if (row.has('alipayKind')) return new AlipayDialect();
  throw new SheetError('HEADER_MISSING', {
    zh: '表头中既没有微信支付的“交易状态”，也没有支付宝的“业务类型”。',
    en: "The header has neither WeChat's 交易状态 nor Alipay's 业务类型.",
  });
}
