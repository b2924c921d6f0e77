import type { Feature } from '@frontrow/service';
import { AnnounceShows } from './announce-shows';
import { ChangeShow } from './change-show';
import { CreateShow } from './create-show';
import { Plans } from './plans';
import { ShowSetups } from './show-setups';
import { ShowRow } from './show.entity';
import { ShowsController } from './shows.controller';
import { showTables } from './shows.migration';

export const shows: Feature = {
  controllers: [ShowsController],
  providers: [AnnounceShows, ChangeShow, CreateShow, Plans, ShowSetups],
  entities: [ShowRow],
  migrations: [showTables],
};
