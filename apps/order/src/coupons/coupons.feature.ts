import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { CouponRow } from './coupon-row';
import { Coupons } from './coupons';
import { CouponsController } from './coupons.controller';

const tables = migration('Coupons', 1, [
  `CREATE TABLE IF NOT EXISTS coupon (
    id CHAR(24) PRIMARY KEY,
    code VARCHAR(32) NOT NULL UNIQUE,
    kind VARCHAR(10) NOT NULL,
    value INT NOT NULL,
    showId CHAR(24) NULL,
    maxUses INT NOT NULL,
    maxPerAccount INT NOT NULL,
    endsAt DATETIME(3) NULL,
    paused BOOLEAN NOT NULL,
    uses INT NOT NULL
  )`,
]);

export const coupons: Feature = {
  controllers: [CouponsController],
  providers: [Coupons],
  entities: [CouponRow],
  migrations: [tables],
};
