import type { Page, Refusal } from '@frontrow/contracts';
import { addDevice, listDevices, pairDevice, revokeDevice } from '@frontrow/contracts/ticket';
import type { Device, DeviceToken, PairingOffer } from '@frontrow/contracts/ticket';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Devices } from './devices';
import { Pairing } from './pairing';

@Controller()
export class DevicesController {
  constructor(
    private readonly devices: Devices,
    private readonly pairing: Pairing,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(addDevice)
  add(call: Call<typeof addDevice>): Promise<PairingOffer | Refusal> {
    return this.idempotency.once(call, (tx) => this.pairing.offer(tx, call.body.name));
  }

  @Serve(pairDevice)
  pair({ body, ip }: Call<typeof pairDevice>): Promise<DeviceToken | Refusal> {
    return this.pairing.accept(body.code, ip);
  }

  @Serve(listDevices)
  list({ query }: Call<typeof listDevices>): Promise<Page<Device>> {
    return this.devices.list(query);
  }

  @Serve(revokeDevice)
  revoke({ params }: Call<typeof revokeDevice>): Promise<Refusal | undefined> {
    return this.devices.revoke(params.deviceId);
  }
}
