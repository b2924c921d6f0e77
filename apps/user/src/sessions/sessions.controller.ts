import type { Refusal } from '@frontrow/contracts';
import { refreshSession, signOut, type Session } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Sessions } from './sessions';

@Controller()
export class SessionsController {
  constructor(private readonly sessions: Sessions) {}

  @Serve(refreshSession)
  refresh({ body }: Call<typeof refreshSession>): Promise<Session | Refusal> {
    return this.sessions.refresh(body.refreshToken);
  }

  @Serve(signOut)
  async signOut({ body }: Call<typeof signOut>): Promise<undefined> {
    await this.sessions.signOut(body.refreshToken);
  }
}
