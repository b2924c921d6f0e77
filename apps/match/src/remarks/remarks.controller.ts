import { addCommentary, muteAuthor, readModeration, sendComment } from '@frontrow/contracts/match';
import { unmuteFan, withdrawComment, withdrawCommentary } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Commentary } from './commentary';
import { ModerateComments } from './moderate-comments';
import { SendComment } from './send-comment';

@Controller()
export class RemarksController {
  constructor(
    private readonly commentary: Commentary,
    private readonly sending: SendComment,
    private readonly moderation: ModerateComments,
  ) {}

  @Serve(addCommentary)
  addLine(call: Call<typeof addCommentary>): Promise<Answer<typeof addCommentary>> {
    return this.commentary.add(call);
  }

  @Serve(withdrawCommentary)
  withdrawLine({ params }: Call<typeof withdrawCommentary>): Promise<Answer<typeof withdrawCommentary>> {
    return this.commentary.withdraw(params.matchId, params.lineId);
  }

  @Serve(sendComment)
  send({ params, caller, body }: Call<typeof sendComment>): Promise<Answer<typeof sendComment>> {
    return this.sending.run(params.matchId, caller.id, body.text);
  }

  @Serve(readModeration)
  read({ params }: Call<typeof readModeration>): Promise<Answer<typeof readModeration>> {
    return this.moderation.read(params.matchId);
  }

  @Serve(withdrawComment)
  withdraw({ params }: Call<typeof withdrawComment>): Promise<Answer<typeof withdrawComment>> {
    return this.moderation.withdraw(params.matchId, params.commentId);
  }

  @Serve(muteAuthor)
  mute({ params }: Call<typeof muteAuthor>): Promise<Answer<typeof muteAuthor>> {
    return this.moderation.muteAuthor(params.matchId, params.commentId);
  }

  @Serve(unmuteFan)
  unmute({ params }: Call<typeof unmuteFan>): Promise<Answer<typeof unmuteFan>> {
    return this.moderation.unmute(params.accountId);
  }
}
