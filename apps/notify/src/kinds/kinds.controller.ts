import type { Refusal } from '@frontrow/contracts';
import { chooseTemplates, listNoticeKinds, type NoticeKindList } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Templates } from './templates';

@Controller()
export class KindsController {
  constructor(private readonly templates: Templates) {}

  @Serve(listNoticeKinds)
  list(): Promise<NoticeKindList> {
    return this.templates.list();
  }

  @Serve(chooseTemplates)
  choose({ params, body }: Call<typeof chooseTemplates>): Promise<Refusal | undefined> {
    return this.templates.choose(params.kind, body.templates);
  }
}
