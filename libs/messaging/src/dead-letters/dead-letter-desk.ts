import { domainApps, notFound } from '@frontrow/contracts';
import { listOwnDeadLetters, replayOwnDeadLetters } from '@frontrow/contracts/messaging';
import { listDeadLetters, replayDeadLetters } from '@frontrow/contracts/user';
import { Peers, Serve, type Answer, type Call, type Feature } from '@frontrow/service';
import { Controller } from '@nestjs/common';

@Controller()
class DeadLetterDeskController {
  constructor(private readonly peers: Peers) {}

  @Serve(listDeadLetters)
  async list({ params, query }: Call<typeof listDeadLetters>): Promise<Answer<typeof listDeadLetters>> {
    const app = domainApps.find((name) => name === params.app);
    return app ? this.peers.call({ ...listOwnDeadLetters, app }, { query }) : notFound();
  }

  @Serve(replayDeadLetters)
  async replay({ params, body }: Call<typeof replayDeadLetters>): Promise<Answer<typeof replayDeadLetters>> {
    const app = domainApps.find((name) => name === params.app);
    return app ? this.peers.call({ ...replayOwnDeadLetters, app }, { body }) : notFound();
  }
}

/** Gives operators one place to reach the dead letters that each app keeps. */
export const deadLetterDesk: Feature = { controllers: [DeadLetterDeskController] };
