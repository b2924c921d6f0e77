import { type ZoomTransform, zoomIdentity } from 'd3-zoom';
import { drawPlan } from './draw-plan';
import { type Picture, readTheme } from './frame';

/** The share of the viewport drawn beyond each edge, ready to be dragged in. */
const OVERSCAN = 0.2;
/** Sharper than this cannot be seen on a phone, and costs twice the pixels. */
const MAX_PIXEL_RATIO = 2;
const FRAME_MS = 1000 / 60;
/** While the map moves, drawing may take this share of the time away from frames. */
const DRAWING_SHARE = 0.1;
const MAX_STRETCH = 1.25;
const SETTLE_MS = 90;

/**
 * Keeps a canvas in step with the camera. While the map moves, the last drawing is slid and stretched by the
 * compositor, which costs nothing. It is drawn afresh when it runs out, as often as the device can afford.
 */
export class Painter {
  private picture?: Picture;
  private view = zoomIdentity;
  private drawn?: ZoomTransform;
  private size = { width: 0, height: 0, padX: 0, padY: 0 };
  private stale = false;
  private movedAtMs = -Infinity;
  private drawnAtMs?: number;
  private affordableAtMs = 0;
  private request = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  show(picture: Picture): void {
    this.picture = picture;
    this.invalidate();
  }

  resize(width: number, height: number): void {
    this.size = { width, height, padX: Math.round(width * OVERSCAN), padY: Math.round(height * OVERSCAN) };
    this.drawn = undefined;
    this.invalidate();
  }

  move(view: ZoomTransform): void {
    this.view = view;
    this.movedAtMs = performance.now();
    this.slide();
    this.invalidate();
  }

  invalidate(): void {
    this.stale = true;
    this.request ||= requestAnimationFrame(() => this.tick());
  }

  stop(): void {
    cancelAnimationFrame(this.request);
  }

  private tick(): void {
    const now = performance.now();
    // Browsers rasterise after the drawing calls return, so the true cost shows only in how late the next frame is.
    if (this.drawnAtMs !== undefined) this.affordableAtMs = now + (now - this.drawnAtMs - FRAME_MS) / DRAWING_SHARE;
    this.drawnAtMs = undefined;
    this.request = 0;
    if (!this.stale) return;
    if (!this.drawn || now - this.movedAtMs > SETTLE_MS || (now >= this.affordableAtMs && this.runsOut())) {
      this.draw();
      this.stale = false;
      this.drawnAtMs = now;
    }
    this.request = requestAnimationFrame(() => this.tick());
  }

  /** Where the drawing's top left corner is now, and how much it is stretched. */
  private placement(): { x: number; y: number; stretch: number } {
    const { view, drawn = view, size } = this;
    const [x, y] = view.apply(drawn.invert([-size.padX, -size.padY]));
    return { x, y, stretch: view.k / drawn.k };
  }

  private runsOut(): boolean {
    const { x, y, stretch } = this.placement();
    const { width, height, padX, padY } = this.size;
    const covers =
      x <= 0 && y <= 0 && x + (width + 2 * padX) * stretch >= width && y + (height + 2 * padY) * stretch >= height;
    return !covers || stretch > MAX_STRETCH;
  }

  private slide(): void {
    const { x, y, stretch } = this.placement();
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${stretch})`;
  }

  private draw(): void {
    const { canvas, picture, view } = this;
    const { padX, padY } = this.size;
    const [width, height] = [this.size.width + 2 * padX, this.size.height + 2 * padY];
    const context = canvas.getContext('2d');
    if (!context || !picture || width === 0 || height === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    context.setTransform(ratio, 0, 0, ratio, padX * ratio, padY * ratio);
    context.clearRect(-padX, -padY, width + 1, height + 1);
    const [minX, minY] = view.invert([-padX, -padY]);
    const [maxX, maxY] = view.invert([width - padX, height - padY]);
    drawPlan({ ...picture, context, view, visible: { minX, minY, maxX, maxY }, theme: readTheme(canvas) });
    this.drawn = view;
    this.slide();
  }
}
