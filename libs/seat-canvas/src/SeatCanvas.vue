<script setup lang="ts">
import { boxAround, type Point, positionOf, seatsInPolygon } from '@frontrow/seat-map';
import type { ZoomTransform } from 'd3-zoom';
import { computed, onBeforeUnmount, onMounted, ref, toRaw, useTemplateRef, watch } from 'vue';
import { colorSeats, styleSections } from './appearance';
import { Camera } from './camera';
import type { Picture } from './drawing/frame';
import { Painter } from './drawing/painter';
import LassoLayer from './LassoLayer.vue';
import type { SeatCanvasProps } from './props';
import { readTap } from './read-tap';
import { Scene } from './scene';
import ZoomButtons from './ZoomButtons.vue';

const props = withDefaults(defineProps<SeatCanvasProps>(), { mode: 'pick' });
const emit = defineEmits<{
  /** A free or selected seat was tapped; the parent adds it to `selected` or takes it out. */
  pick: [seat: number];
  /** An unnumbered section with places left was tapped. */
  pickArea: [section: number];
  /** `additive` is true when Shift, Ctrl or ⌘ was down. */
  select: [seats: number[], additive: boolean];
  point: [point: Point];
}>();
defineExpose({ showAll, showSection, showSeats });

const ZOOM_STEP = 1.8;
const viewport = useTemplateRef('viewport');
const canvas = useTemplateRef('canvas');
let camera: Camera | undefined;
let painter: Painter | undefined;
let resizes: ResizeObserver | undefined;

const scene = computed(() => new Scene(toRaw(props.layout)));
const seatColors = computed(() => colorSeats(scene.value, props.seatColor));
const sections = computed(() => styleSections(scene.value, seatColors.value, props.free, props));
const picture = computed<Picture>(() => ({
  scene: scene.value,
  seatColors: seatColors.value,
  sections: sections.value,
  free: props.free,
  selected: new Set(props.selected),
  everySeat: props.everySeat,
  focalPoint: props.showFocalPoint || props.mode === 'point' ? props.layout.focalPoint : undefined,
}));

/** Zoomed in, section names are out of sight, so the one in the middle of the view is named in a corner. */
const sectionInView = ref<number>();

function moved(view: ZoomTransform, width: number, height: number): void {
  painter?.move(view);
  const [x, y] = view.invert([width / 2, height / 2]);
  const named = scene.value.showsSeats(view.k) && scene.value.hasOverview;
  sectionInView.value = named ? (scene.value.sectionAt({ x, y }) ?? sectionInView.value) : undefined;
}

onMounted(() => {
  const element = viewport.value;
  if (!element || !canvas.value) return;
  let [width, height] = [0, 0];
  painter = new Painter(canvas.value);
  painter.show(picture.value);
  camera = new Camera(element, () => scene.value, {
    dragPans: () => props.mode !== 'lasso',
    moved: (view) => moved(view, width, height),
  });
  resizes = new ResizeObserver(() => {
    if (element.clientWidth === 0 || element.clientHeight === 0) return;
    // The height changes when a basket opens under the map, and that must not lose the fan's place.
    const refit = width !== element.clientWidth || height === 0;
    [width, height] = [element.clientWidth, element.clientHeight];
    painter?.resize(width, height);
    camera?.confine();
    if (refit) camera?.showAll(false);
  });
  resizes.observe(element);
});

onBeforeUnmount(() => {
  resizes?.disconnect();
  camera?.stop();
  painter?.stop();
});

watch(picture, (next) => painter?.show(next));
watch(
  () => JSON.stringify(scene.value.box),
  () => {
    camera?.confine();
    showAll();
  },
);

function showAll(): void {
  camera?.showAll();
}

function showSection(section: number, focus?: Point): void {
  const found = scene.value.sections[section];
  if (found) camera?.showSeats(found.box, focus ?? found.label);
}

function showSeats(seats: readonly number[]): void {
  if (seats.length > 0) camera?.showSeats(boxAround(seats.map((seat) => positionOf(props.layout, seat))));
}

function press(button: 'zoomIn' | 'zoomOut' | 'showAll'): void {
  if (button === 'showAll') showAll();
  else camera?.zoomBy(button === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
}

function select(seats: number[], event: MouseEvent): void {
  emit('select', seats, event.shiftKey || event.ctrlKey || event.metaKey);
}

function tap(event: MouseEvent): void {
  if (!camera) return;
  const at = camera.toPlan(event);
  if (props.mode === 'point') return emit('point', at);
  const asked = readTap(picture.value, props.mode, at, camera.view.k);
  if (asked?.kind === 'pick') emit('pick', asked.seat);
  if (asked?.kind === 'pickArea') emit('pickArea', asked.section);
  if (asked?.kind === 'select') select(asked.seats, event);
  if (asked?.kind === 'zoom') showSection(asked.section, at);
}

function lasso(corners: [number, number][], event: MouseEvent): void {
  const view = camera?.view;
  if (!view) return;
  const polygon = corners.map(([x, y]) => ({ x: view.invertX(x), y: view.invertY(y) }));
  select(seatsInPolygon(scene.value.layout, polygon), event);
}
</script>

<template>
  <div class="seat-canvas seat-theme">
    <div ref="viewport" class="viewport" :class="`mode-${mode}`" role="img" :aria-label="labels.map" @click="tap">
      <canvas ref="canvas" />
      <LassoLayer v-if="mode === 'lasso'" @close="lasso" @tap="tap" />
    </div>
    <p v-if="sectionInView !== undefined && sections[sectionInView]" class="section-in-view">
      <strong>{{ layout.sections[sectionInView]?.name }}</strong>
      {{ sections[sectionInView]?.caption.join(' · ') }}
    </p>
    <ZoomButtons :labels="labels" @press="press" />
  </div>
</template>

<style src="./theme.css" />
<style scoped>
.seat-canvas {
  position: relative;
  height: 100%;
  min-height: 240px;
}

.viewport {
  position: absolute;
  inset: 0;
  overflow: hidden;
  cursor: pointer;
  touch-action: none;
  user-select: none;
  contain: strict;
}

.mode-lasso,
.mode-point {
  cursor: crosshair;
}

canvas {
  position: absolute;
  max-width: none;
  transform-origin: 0 0;
  will-change: transform;
}

.section-in-view {
  position: absolute;
  top: 12px;
  left: 12px;
  margin: 0;
  padding: 6px 12px;
  border: 1px solid var(--resolved-taken);
  border-radius: 999px;
  background: var(--resolved-surface);
  font-size: 13px;
  pointer-events: none;
}

.section-in-view strong {
  margin-right: 4px;
}
</style>
