import { invalidInput, Refusal } from '@frontrow/contracts';
import { openLiveSocket, openLiveStream, pollLive } from '@frontrow/contracts/live';
import { RawReply, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { AdmitViewer } from '../audience/admit-viewer';
import { Audience } from '../audience/audience';
import { Rooms } from '../rooms/rooms';
import { StreamViewer } from './stream-viewer';

// The second header stops nginx from gathering the stream into a buffer.
const STREAM_HEADERS = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };

@Controller()
export class TransportsController {
  constructor(
    private readonly admission: AdmitViewer,
    private readonly audience: Audience,
    private readonly rooms: Rooms,
  ) {}

  /** A real upgrade never gets here. */
  @Serve(openLiveSocket)
  socket(): Refusal {
    return invalidInput({ detail: 'This is a WebSocket address. A proxy may have removed the Upgrade header.' });
  }

  @Serve(openLiveStream)
  async stream({ query, ip, headers }: Call<typeof openLiveStream>): Promise<RawReply | Refusal> {
    const admitted = await this.admission.admit(query, ip, headers.authorization);
    if (admitted instanceof Refusal) return admitted;
    const viewer = new StreamViewer(admitted.identity);
    viewer.body.on('close', () => this.audience.leave(viewer));
    return this.audience.enter(viewer, admitted.watches) ?? new RawReply(200, STREAM_HEADERS, viewer.body);
  }

  @Serve(pollLive)
  async poll({ query }: Call<typeof pollLive>): Promise<RawReply> {
    const watches = await this.rooms.watched(query.watch);
    const messages = watches.flatMap(({ room, after }) => room.catchUp(after)?.json ?? []);
    return new RawReply(
      200,
      { 'content-type': 'application/json; charset=utf-8' },
      `{"messages":[${messages.join()}]}`,
    );
  }
}
