import { Refusal } from '@frontrow/contracts';
import { overrideEntry, readManifest, scanTicket, syncScans, undoPassage } from '@frontrow/contracts/ticket';
import type { ScanResult } from '@frontrow/contracts/ticket';
import { Encoded, idempotencyKey, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Devices } from '../devices/devices';
import { Manifests } from './manifests';
import { ScanTickets } from './scan-tickets';
import { Supervise } from './supervise';
import { SyncScans } from './sync-scans';

@Controller()
export class ScansController {
  constructor(
    private readonly devices: Devices,
    private readonly scanning: ScanTickets,
    private readonly syncing: SyncScans,
    private readonly manifests: Manifests,
    private readonly supervise: Supervise,
  ) {}

  @Serve(scanTicket)
  async scan(call: Call<typeof scanTicket>): Promise<ScanResult | Refusal> {
    const { caller, params, body } = call;
    const refusal = await this.devices.refuseRevoked(caller);
    return refusal ?? this.scanning.scan(params.showId, caller.id, idempotencyKey(call), body);
  }

  @Serve(syncScans)
  async sync({ caller, params, body }: Call<typeof syncScans>): Promise<Refusal | undefined> {
    return (await this.devices.refuseRevoked(caller)) ?? this.syncing.sync(params.showId, caller.id, body.scans);
  }

  @Serve(readManifest)
  async readManifest({ caller, params, query }: Call<typeof readManifest>): Promise<Encoded | Refusal> {
    const manifest = (await this.devices.refuseRevoked(caller)) ?? (await this.manifests.read(params.showId, query));
    // Encoded for the sake of its gzip: a stadium's tickets come down over a phone's connection.
    return manifest instanceof Refusal ? manifest : Encoded.json(manifest, 'no-store');
  }

  @Serve(overrideEntry)
  override(call: Call<typeof overrideEntry>): Promise<Refusal | undefined> {
    return this.supervise.override(call);
  }

  @Serve(undoPassage)
  undo(call: Call<typeof undoPassage>): Promise<Refusal | undefined> {
    return this.supervise.undo(call);
  }
}
