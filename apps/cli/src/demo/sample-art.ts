import { PNG } from 'pngjs';

export type Color = readonly [red: number, green: number, blue: number];

/** The distance from a point to a shape that fits in the square from -1 to 1. It is negative inside. */
type Shape = (x: number, y: number) => number;

export interface Crest {
  color: Color;
  glyph: keyof typeof glyphs;
}

const NIGHT: Color = [9, 11, 28];
const WHITE: Color = [255, 255, 255];
const POSTER = { width: 960, height: 540 };
const { abs, exp, hypot, max, min, round, sin, sqrt } = Math;

const hexagon: Shape = (x, y) => max(abs(x), abs(x) / 2 + abs(y) * 0.866) - 0.84;
const chevron: Shape = (x, y) => max(abs(y - abs(x) * 0.75) - 0.11, abs(x) - 0.48);
const wave: Shape = (x, y) => max(abs(y - sin(x * 7) * 0.09) - 0.07, abs(x) - 0.52);

const glyphs = {
  star: (x, y) => (sqrt(abs(x) + 0.004) + sqrt(abs(y) + 0.004) - 0.86) / 2,
  waves: (x, y) => min(wave(x, y + 0.28), wave(x, y), wave(x, y - 0.28)),
  peaks: (x, y) => min(chevron(x, y + 0.38), chevron(x, y - 0.02)),
  moon: (x, y) => max(hypot(x, y) - 0.5, 0.42 - hypot(x - 0.22, y + 0.14)),
  cup: (x, y) =>
    min(
      max(hypot(x * 1.5, y + 0.42) - 0.54, -0.48 - y),
      max(abs(hypot(abs(x) - 0.32, y + 0.24) - 0.16) - 0.035, 0.25 - abs(x)),
      max(abs(x) - 0.06, abs(y - 0.22) - 0.2),
      max(abs(x) - 0.26, abs(y - 0.43) - 0.06),
    ),
} satisfies Record<string, Shape>;

export function drawLogo(crest: Crest): Buffer {
  return paint(192, 192, (x, y) => [...crestColor(crest, x, y, 1 / 96), 255 * coverage(hexagon(x, y), 1 / 96)]);
}

/** Crests side by side on a stage, each under a light of its colour. It has no words, so it suits both languages. */
export function drawPoster(crests: Crest[]): Buffer {
  const size = crests.length === 1 ? 0.48 : 0.3;
  const placed = crests.map((crest, index) => ({ crest, at: (index - (crests.length - 1) / 2) * 0.78 }));
  const pixel = 2 / POSTER.height / size;
  return paint(POSTER.width, POSTER.height, (x, y) => {
    let color = NIGHT;
    for (const { crest, at } of placed) color = mix(color, crest.color, light(x - at, y, 2 * size));
    color = mix(color, WHITE, floorLines(x, y));
    for (const { crest, at } of placed) {
      const [u, v] = [(x - at) / size, (y + 0.12) / size];
      if (abs(u) < 1) color = mix(color, crestColor(crest, u, v, pixel), coverage(hexagon(u, v), pixel));
    }
    return [...color, 255];
  });
}

function light(x: number, y: number, width: number): number {
  const beam = exp(-((x / (width * (y + 1.3) * 0.5)) ** 4)) * max(0, 0.6 - y) * 0.3;
  const halo = exp(-(x ** 2 + (y + 0.12) ** 2) / width ** 2) * 0.3;
  const pool = exp(-((x / width) ** 2) - (y - 0.62) ** 2 * 40) * 0.45;
  return min(1, beam + halo + pool);
}

function floorLines(x: number, y: number): number {
  const depth = y - 0.3;
  if (depth < 0.1) return 0;
  const offLine = (position: number): number => abs(position - round(position));
  const distance = min(
    (offLine((x * 1.2) / depth) * depth ** 2) / hypot(x, depth),
    offLine(2 / depth) * depth ** 2 * 0.5,
  );
  return coverage(distance - 0.002, 0.005) * (depth - 0.1) * 0.3;
}

function crestColor({ color, glyph }: Crest, x: number, y: number, pixel: number): Color {
  const face = mix(color, NIGHT, 0.3 + (x + y) * 0.22);
  const rimmed = mix(mix(color, WHITE, 0.45), face, coverage(hexagon(x, y) + 0.07, pixel));
  return mix(rimmed, WHITE, coverage(glyphs[glyph](x, y), pixel));
}

function coverage(distance: number, pixel: number): number {
  return min(1, max(0, 0.5 - distance / pixel));
}

function mix(from: Color, to: Color, share: number): Color {
  const channel = (index: 0 | 1 | 2): number => min(255, from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** `y` runs from -1 at the top to 1 at the bottom, and `x` is to the same scale. */
function paint(width: number, height: number, rgbaAt: (x: number, y: number) => number[]): Buffer {
  const image = new PNG({ width, height });
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      image.data.set(rgbaAt((2 * column - width) / height, (2 * row - height) / height), 4 * (row * width + column));
    }
  }
  return PNG.sync.write(image, { filterType: 1, deflateLevel: 6, deflateStrategy: 0 });
}
