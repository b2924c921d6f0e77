import { invalidInput, Refusal } from '@frontrow/contracts';
import { changeFeed, postCs2State, postPandaScore, postScore, readFeed } from '@frontrow/contracts/match';
import { Callers, readJson, Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { fromCs2, type Cs2State } from './cs2';
import { Feeds } from './feeds';
import { fromPandaScore, type PandaScoreMatch } from './pandascore';
import { TakePost } from './take-post';

const MOST_LISTED = 100;

@Controller()
export class FeedsController {
  constructor(
    private readonly feeds: Feeds,
    private readonly posts: TakePost,
    private readonly callers: Callers,
  ) {}

  @Serve(readFeed)
  read({ params }: Call<typeof readFeed>): Promise<Answer<typeof readFeed>> {
    return this.feeds.read(params.matchId);
  }

  @Serve(changeFeed)
  change({ params, body }: Call<typeof changeFeed>): Promise<Answer<typeof changeFeed>> {
    return this.feeds.change(params.matchId, body);
  }

  @Serve(postScore)
  webhook({ params, body }: Call<typeof postScore>): Promise<Answer<typeof postScore>> {
    return this.posts.run(params.matchId, 'webhook', () => body);
  }

  @Serve(postCs2State)
  async cs2({ params, body }: Call<typeof postCs2State>): Promise<Answer<typeof postCs2State>> {
    const state = Object(readJson(body)) as Cs2State | Refusal;
    if (state instanceof Refusal) return state;
    const token = state.auth?.token;
    const caller = this.callers.admit(postScore.access, typeof token === 'string' ? `Bearer ${token}` : '', true);
    if (caller instanceof Refusal) return caller;
    const outcome = await this.posts.run(params.matchId, 'cs2', fromCs2(state));
    // The game cannot act on a refusal, and would only send the state again. The operator sees it instead.
    return outcome instanceof Refusal && outcome.code === 'SCORE_NOT_ALLOWED' ? { events: [] } : outcome;
  }

  @Serve(postPandaScore)
  async pandaScore({ body }: Call<typeof postPandaScore>): Promise<Answer<typeof postPandaScore>> {
    const json = readJson(body);
    if (json instanceof Refusal) return json;
    const listed = [json].flat() as PandaScoreMatch[];
    if (listed.length > MOST_LISTED || !listed.every((match) => Number.isSafeInteger(match?.id))) {
      return invalidInput({ detail: `Expected a PandaScore match with an id, or a list of up to ${MOST_LISTED}.` });
    }
    const counts = { linked: 0, refused: 0, events: 0 };
    // A list can name a match twice.
    for (const [id, match] of new Map(listed.map((each) => [each.id, each]))) {
      const matchId = await this.feeds.linkedTo(id);
      if (!matchId) continue;
      const outcome = await this.posts.run(matchId, 'pandascore', fromPandaScore(match));
      counts.linked++;
      if (outcome instanceof Refusal) counts.refused++;
      else counts.events += outcome.events.length;
    }
    return counts;
  }
}
