import type { Feature } from '@frontrow/service';
import { LayoutStore } from './layout-store';
import { LayoutsController } from './layouts.controller';
import { layoutTable } from './layouts.migration';

export const layouts: Feature = {
  controllers: [LayoutsController],
  providers: [LayoutStore],
  migrations: [layoutTable],
};
