import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Images } from './images';
import { ImagesController } from './images.controller';

const tables = migration('Images', 1, [
  'CREATE TABLE IF NOT EXISTS images (hash CHAR(64) PRIMARY KEY, type VARCHAR(20) NOT NULL, bytes MEDIUMBLOB NOT NULL)',
]);

export const images: Feature = { controllers: [ImagesController], providers: [Images], migrations: [tables] };
