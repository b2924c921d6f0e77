import { changeTemplate, createTemplate, deleteTemplate, listTemplates } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Templates } from './templates';

@Controller()
export class TemplatesController {
  constructor(private readonly templates: Templates) {}

  @Serve(listTemplates)
  list({ query }: Call<typeof listTemplates>): Promise<Answer<typeof listTemplates>> {
    return this.templates.list(query);
  }

  @Serve(createTemplate)
  create(call: Call<typeof createTemplate>): Promise<Answer<typeof createTemplate>> {
    return this.templates.create(call, call.body);
  }

  @Serve(changeTemplate)
  change({ params, body }: Call<typeof changeTemplate>): Promise<Answer<typeof changeTemplate>> {
    return this.templates.change(params.templateId, body);
  }

  @Serve(deleteTemplate)
  delete({ params }: Call<typeof deleteTemplate>): Promise<Answer<typeof deleteTemplate>> {
    return this.templates.delete(params.templateId);
  }
}
