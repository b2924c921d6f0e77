import { Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('match');

export const MOST_IMAGE_BYTES = 5 * 1024 * 1024;
/** A small file can declare a huge picture, for which a fan's phone would need four bytes a pixel. */
export const MOST_IMAGE_PIXELS = 40_000_000;

export const notAnImage = refusal('NOT_AN_IMAGE', 415, 'The file is not a PNG, JPEG, WebP, GIF or AVIF image.');
export const imageTooLarge = refusal('IMAGE_TOO_LARGE', 413, 'The image has over 40 million pixels. Scale it down.');

/** The `url` of an uploaded image, or null for none. */
export function ImageUrl(): PropertyDecorator {
  return Text({ optional: true, nullable: true, pattern: /^\/api\/images\/[0-9a-f]{64}$/ });
}

export class UploadedImage {
  @Text({ doc: 'Named by content, so the same file always gets the same address.' }) url!: string;
}

export const uploadImage = route({
  method: 'POST',
  path: '/api/admin/images',
  summary: 'Upload a logo or a poster',
  access: ['operator'],
  body: 'bytes',
  maxBodyBytes: MOST_IMAGE_BYTES,
  reply: UploadedImage,
});

export const readImage = route({
  method: 'GET',
  path: '/api/images/:hash',
  summary: 'Read an image. It never changes, so it can be cached for ever',
  access: 'anyone',
  reply: 'image/*',
});
