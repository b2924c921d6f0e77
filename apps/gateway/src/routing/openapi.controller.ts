import { openApiDocument } from '@frontrow/contracts/catalogue';
import { Encoded, Serve } from '@frontrow/service';
import { Controller } from '@nestjs/common';

@Controller()
export class OpenApiController {
  private document?: Encoded;

  @Serve({ method: 'GET', path: '/api/openapi.json', summary: 'Read the API description', access: 'anyone' })
  read(): Encoded {
    return (this.document ??= Encoded.json(openApiDocument()));
  }
}
