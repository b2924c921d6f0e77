import { type Box, boxCentre, type Point } from '@frontrow/seat-map';
import { pointer, select, type Selection } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform, zoomTransform } from 'd3-zoom';
import type { Scene } from './scene';

/** Pixels between seats: large enough for a thumb, the most that fitting goes to, and the most of all. */
const PITCH_PX = { comfortable: 26, fitted: 44, max: 72 };
const FIT_PADDING_PX = 16;
const TAP_SLOP_PX = 6;
const GLIDE_MS = 380;

/** Pinch, drag and wheel, and gliding to a part of the plan. */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(TAP_SLOP_PX);
  private readonly target: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    private readonly element: HTMLElement,
    private readonly scene: () => Scene,
    hooks: { dragPans: () => boolean; moved: (view: ZoomTransform) => void },
  ) {
    this.behaviour
      .filter((event: MouseEvent) => event.type === 'wheel' || (!event.button && hooks.dragPans()))
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => hooks.moved(event.transform));
    // Two quick taps pick two seats; they must not zoom.
    this.target = select(element).call(this.behaviour).on('dblclick.zoom', null);
  }

  get view(): ZoomTransform {
    return zoomTransform(this.element);
  }

  toPlan(event: MouseEvent): Point {
    const [x, y] = this.view.invert(pointer(event, this.element));
    return { x, y };
  }

  /** Keeps the plan from being dragged or zoomed out of sight. */
  confine(): void {
    const { box, pitch } = this.scene();
    const { clientWidth, clientHeight } = this.element;
    const fitted = this.scaleToFit(box);
    const [slackX, slackY] = [clientWidth / fitted / 2, clientHeight / fitted / 2];
    this.behaviour
      .extent([
        [0, 0],
        [clientWidth, clientHeight],
      ])
      .scaleExtent([fitted * 0.7, PITCH_PX.max / pitch])
      .translateExtent([
        [box.minX - slackX, box.minY - slackY],
        [box.maxX + slackX, box.maxY + slackY],
      ]);
  }

  showAll(glide = true): void {
    const { box } = this.scene();
    this.go(boxCentre(box), this.scaleToFit(box), glide);
  }

  /** Shows all of `box` if its seats can then be tapped, and otherwise the part around `focus`. */
  showSeats(box: Box, focus = boxCentre(box)): void {
    const [fitted, comfortable] = [this.scaleToFit(box), PITCH_PX.comfortable / this.scene().pitch];
    this.go(fitted >= comfortable ? boxCentre(box) : focus, Math.max(fitted, comfortable), true);
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(this.target.transition().duration(glideMs() / 2), factor);
  }

  stop(): void {
    this.target.interrupt().on('.zoom', null);
  }

  private scaleToFit({ minX, minY, maxX, maxY }: Box): number {
    const room = (px: number): number => Math.max(1, px - 2 * FIT_PADDING_PX);
    const { clientWidth, clientHeight } = this.element;
    return Math.min(
      room(clientWidth) / (maxX - minX),
      room(clientHeight) / (maxY - minY),
      PITCH_PX.fitted / this.scene().pitch,
    );
  }

  private go({ x, y }: Point, scale: number, glide: boolean): void {
    const { clientWidth, clientHeight } = this.element;
    const view = zoomIdentity
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-x, -y);
    this.behaviour.transform(glide ? this.target.transition().duration(glideMs()) : this.target, view);
  }
}

function glideMs(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : GLIDE_MS;
}
