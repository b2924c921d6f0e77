import { changeFollow, changeMatchAlert, listFollowers, readFollows } from '@frontrow/contracts/user';
import { readReadingPosition, saveReadingPosition } from '@frontrow/contracts/user';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { FanFollows } from './fan-follows';
import { ReadingPositions } from './reading-positions';

@Controller()
export class FollowsController {
  constructor(
    private readonly follows: FanFollows,
    private readonly positions: ReadingPositions,
  ) {}

  @Serve(readFollows)
  read({ caller }: Call<typeof readFollows>): Promise<Answer<typeof readFollows>> {
    return this.follows.read(caller.id);
  }

  @Serve(changeFollow)
  follow({ caller, params, body }: Call<typeof changeFollow>): Promise<Answer<typeof changeFollow>> {
    return this.follows.follow(caller.id, params.subjectId, body.wanted);
  }

  @Serve(changeMatchAlert)
  switchAlert({ caller, params, body }: Call<typeof changeMatchAlert>): Promise<Answer<typeof changeMatchAlert>> {
    return this.follows.switchAlert(caller.id, params.alert, body.wanted);
  }

  @Serve(listFollowers)
  followers({ query }: Call<typeof listFollowers>): Promise<Answer<typeof listFollowers>> {
    return this.follows.followers(query);
  }

  @Serve(readReadingPosition)
  position({ caller, params }: Call<typeof readReadingPosition>): Promise<Answer<typeof readReadingPosition>> {
    return this.positions.read(caller.id, params.matchId);
  }

  @Serve(saveReadingPosition)
  save({ caller, params, body }: Call<typeof saveReadingPosition>): Promise<Answer<typeof saveReadingPosition>> {
    return this.positions.save(caller.id, params.matchId, body.seq);
  }
}
