import { PUSH_CHANNEL, RedisLink, type Push } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Frame } from '../rooms/frame';
import { Rooms } from '../rooms/rooms';
import { Audience } from './audience';

/** Passes on what the other apps publish. */
@Injectable()
export class HearPushes {
  constructor(
    redis: RedisLink,
    private readonly rooms: Rooms,
    private readonly audience: Audience,
  ) {
    const subscriber = redis.open({ autoResubscribe: false });
    const subscribe = (): void => {
      subscriber.subscribe(redis.key(PUSH_CHANNEL)).then(
        // Whoever is connected already has been without nudges while Redis was away.
        () => audience.tellAll(new Frame({ type: 'missed' })),
        () => subscriber.status === 'ready' && setTimeout(subscribe, 1000).unref(),
      );
    };
    subscriber.on('ready', subscribe);
    subscriber.on('message', (_channel: string, json: string) => this.hear(JSON.parse(json) as Push));
  }

  private hear(push: Push): void {
    if ('events' in push) this.rooms.hear(push.match, push.events);
    else if ('aside' in push) this.rooms.get(push.match)?.hearAside(push.aside);
    else this.audience.nudge(push.accounts, push.topic);
  }
}
