import { readImage, uploadImage } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Images } from './images';

@Controller()
export class ImagesController {
  constructor(private readonly images: Images) {}

  @Serve(uploadImage)
  upload({ body }: Call<typeof uploadImage>): Promise<Answer<typeof uploadImage>> {
    return this.images.store(body);
  }

  @Serve(readImage)
  read({ params }: Call<typeof readImage>): Promise<Answer<typeof readImage>> {
    return this.images.read(params.hash);
  }
}
