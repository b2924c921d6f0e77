import { AppDefinition, defence, ServiceConfig } from '@frontrow/service';
import { backgroundExports } from '@frontrow/exports';
import { domainFeatures } from '@frontrow/state-machine';
import { admission } from './admission/admission.feature';
import { allotments } from './allotments/allotments.feature';
import { attendance } from './attendance/attendance.feature';
import { availability } from './availability/availability.feature';
import { comps } from './comps/comps.feature';
import { dashboard } from './dashboard/dashboard.feature';
import { facts } from './facts/facts.feature';
import { devices } from './devices/devices.feature';
import { holds } from './holds/holds.feature';
import { lines } from './lines/lines.feature';
import { presales } from './presales/presales.feature';
import { quarantine } from './quarantine/quarantine.feature';
import { risk } from './risk/risk.feature';
import { scans } from './scans/scans.feature';
import { seats } from './seats/seats.feature';
import { shares } from './shares/shares.feature';
import { shows } from './shows/shows.feature';
import { tickets } from './tickets/tickets.feature';
import { voids } from './voids/voids.feature';
import { waitingList } from './waiting-list/waiting-list.feature';
import { waitingRoom } from './waiting-room/waiting-room.feature';
import { changes } from './changes/changes.feature';
import { transfers } from './transfers/transfers.feature';
import { scanExports } from './exports/exports.feature';
import { privacy } from './privacy/privacy.feature';

export const ticketApp = new AppDefinition('ticket', ServiceConfig, [
  // In the order of a purchase.
  ...domainFeatures,
  shows,
  seats,
  availability,
  presales,
  waitingRoom,
  defence,
  admission,
  holds,
  risk,
  lines,
  tickets,
  voids,
  allotments,
  comps,
  dashboard,
  shares,
  devices,
  scans,
  attendance,
  facts,
  quarantine,
  waitingList,
  backgroundExports('ticket'),
  changes,
  transfers,
  scanExports,
  privacy,
]);
