import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { catalogue } from './catalogue/catalogue.feature';
import { cheers } from './cheers/cheers.feature';
import { coverage } from './coverage/coverage.feature';
import { feeds } from './feeds/feeds.feature';
import { images } from './images/images.feature';
import { matches } from './matches/matches.feature';
import { publishing } from './publishing/publishing.feature';
import { remarks } from './remarks/remarks.feature';
import { sales } from './sales/sales.feature';
import { schedule } from './schedule/schedule.feature';
import { scores } from './scores/scores.feature';
import { seasons } from './seasons/seasons.feature';
import { seating } from './seating/seating.feature';
import { shows } from './shows/shows.feature';
import { teams } from './teams/teams.feature';
import { templates } from './templates/templates.feature';
import { tournaments } from './tournaments/tournaments.feature';
import { upsets } from './upsets/upsets.feature';

export const matchApp = new AppDefinition('match', ServiceConfig, [
  ...domainFeatures,
  catalogue,
  cheers,
  coverage,
  feeds,
  images,
  matches,
  publishing,
  remarks,
  sales,
  schedule,
  scores,
  seasons,
  seating,
  shows,
  teams,
  templates,
  tournaments,
  upsets,
]);
