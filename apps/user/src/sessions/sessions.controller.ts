import type { Page, Refusal } from '@frontrow/contracts';
import {
  endSession,
  listSessions,
  refreshSession,
  signOut,
  type FanSession,
  type Session,
} from '@frontrow/contracts/user';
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

  @Serve(listSessions)
  async list({ caller }: Call<typeof listSessions>): Promise<Page<FanSession>> {
    return { items: await this.sessions.list(caller), next: null };
  }

  @Serve(endSession)
  async end({ caller, params }: Call<typeof endSession>): Promise<undefined> {
    await this.sessions.endOwn(caller.id, params.sessionId);
  }

  @Serve(signOut)
  async signOut({ body }: Call<typeof signOut>): Promise<undefined> {
    await this.sessions.signOut(body.refreshToken);
  }
}
