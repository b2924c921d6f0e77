import type { Box, FreeSeats, Point } from '@frontrow/seat-map';
import type { ZoomTransform } from 'd3-zoom';
import type { SectionLook } from '../appearance';
import type { Scene } from '../scene';

export interface Theme {
  font: string;
  text: string;
  muted: string;
  taken: string;
  selected: string;
  onSelected: string;
}

/** Everything that decides how the plan looks, apart from the camera. */
export interface Picture {
  scene: Scene;
  seatColors: readonly string[];
  sections: readonly SectionLook[];
  free: FreeSeats | undefined;
  selected: ReadonlySet<number>;
  everySeat: boolean;
  focalPoint: Point | undefined;
}

/** One drawing of a picture. The context is in CSS pixels, and `view` maps the plan onto them. */
export interface Frame extends Picture {
  context: CanvasRenderingContext2D;
  view: ZoomTransform;
  /** The part of the plan that is being drawn. */
  visible: Box;
  theme: Theme;
}

/** The stylesheet of SeatCanvas.vue resolves the `--seat-*` variables into these, with their defaults. */
export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const variable = (name: string): string => style.getPropertyValue(`--resolved-${name}`).trim();
  return {
    font: style.fontFamily,
    text: style.color,
    muted: variable('muted'),
    taken: variable('taken'),
    selected: variable('selected'),
    onSelected: variable('on-selected'),
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.minX <= b.maxX && a.maxX >= b.minX && a.minY <= b.maxY && a.maxY >= b.minY;
}

/** Runs `draw` with the context in the plan's own units. */
export function inPlanUnits({ context, view }: Frame, draw: () => void): void {
  context.save();
  context.transform(view.k, 0, 0, view.k, view.x, view.y);
  draw();
  context.restore();
}

/** Whole sizes only, so that the browser's glyph cache survives a zoom. */
export function setFont({ context, theme }: Frame, sizePx: number, weight = 600): void {
  context.font = `${weight} ${Math.round(sizePx)}px ${theme.font}`;
}

export function fillCircle(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Dark or white, whichever reads better on the context's current fill. */
export function inkOnFill({ fillStyle }: CanvasRenderingContext2D): string {
  // The context gives back any opaque colour as #rrggbb.
  const rgb = Number.parseInt(String(fillStyle).slice(1), 16);
  return 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255) > 150 ? '#14161c' : '#ffffff';
}
