import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Verdict } from '@frontrow/ticket-code';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

declare function afterAll(hook: () => unknown): void;

const SIDE = 720;

export interface FakeCamera {
  /** For `useBrowser`. */
  chromiumArgs: string[];
  /** Holds a PNG up to the camera of a page that is on a show's scanner, and gives the verdict. It reloads the page. */
  scan(scanner: Page, png: Buffer): Promise<Verdict>;
}

/** Call it at the top of a test file. Chromium plays a file as its camera, and opens it afresh with each page load. */
export function useFakeCamera(): FakeCamera {
  const folder = mkdtempSync(join(tmpdir(), 'frontrow-camera-'));
  const film = join(folder, 'camera.y4m');
  writeFileSync(film, toFilm());
  afterAll(() => rmSync(folder, { recursive: true }));

  return {
    chromiumArgs: [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
    async scan(scanner, png) {
      const address = scanner.url();
      await scanner.goto('about:blank');
      writeFileSync(film, toFilm(PNG.sync.read(png)));
      await scanner.goto(address);
      const verdict = await readVerdict(scanner);
      writeFileSync(film, toFilm());
      return verdict;
    },
  };
}

export async function readVerdict(scanner: Page): Promise<Verdict> {
  return (await scanner.locator('[data-verdict]').getAttribute('data-verdict')) as Verdict;
}

/** One grey frame in the YUV4MPEG2 format, with the picture scaled to fit. */
function toFilm(picture?: PNG): Buffer {
  const brightness = Buffer.alloc(SIDE * SIDE, 200);
  if (picture) {
    const scale = Math.max(picture.width, picture.height) / SIDE;
    for (let y = 0; y < picture.height / scale; y++) {
      for (let x = 0; x < picture.width / scale; x++) {
        const pixel = Math.floor(y * scale) * picture.width + Math.floor(x * scale);
        brightness[y * SIDE + x] = picture.data[pixel * 4 + 1] ?? 0;
      }
    }
  }
  const header = `YUV4MPEG2 W${SIDE} H${SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
  return Buffer.concat([Buffer.from(header), brightness, Buffer.alloc((SIDE * SIDE) / 2, 128)]);
}
