import { polygonContains } from '@frontrow/seat-map';
import { drawSeatDots, drawSeats } from './draw-seats';
import { drawSectionLabels, drawSections } from './draw-sections';
import { fillCircle, type Frame, inkOnFill, inPlanUnits, setFont } from './frame';

const MIN_TEXT_PX = 7;

export function drawPlan(frame: Frame): void {
  const seatLevel = frame.scene.showsSeats(frame.view.k);
  Object.assign(frame.context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });
  drawShapes(frame);
  drawSections(frame, seatLevel || frame.everySeat);
  if (seatLevel) drawSeats(frame);
  else if (frame.everySeat) drawSeatDots(frame);
  drawSectionLabels(frame, seatLevel);
  drawFocalPoint(frame);
}

function drawShapes(frame: Frame): void {
  const { context, scene, theme, view } = frame;
  const { shapes } = scene.layout;
  inPlanUnits(frame, () => {
    context.strokeStyle = theme.taken;
    context.lineWidth = 1 / view.k;
    scene.shapePaths.forEach((path, index) => {
      context.fillStyle = shapes[index]?.color ?? theme.taken;
      context.fill(path);
      context.stroke(path);
    });
  });
  for (const { text } of shapes) {
    if (!text || text.size * view.k < MIN_TEXT_PX) continue;
    const beneath = shapes.findLast(({ points }) => polygonContains(points, text.at));
    const [x, y] = view.apply([text.at.x, text.at.y]);
    setFont(frame, text.size * view.k);
    if (beneath) {
      // The halo keeps text readable where it runs off its shape.
      Object.assign(context, { fillStyle: beneath.color, strokeStyle: beneath.color, lineWidth: 4 });
      context.strokeText(text.value, x, y);
    }
    context.fillStyle = beneath ? inkOnFill(context) : theme.muted;
    context.fillText(text.value, x, y);
  }
}

function drawFocalPoint({ context, focalPoint, theme, view }: Frame): void {
  if (!focalPoint) return;
  [11, 8.5, 5].forEach((radius, ring) => {
    context.fillStyle = ring === 1 ? theme.onSelected : theme.selected;
    fillCircle(context, view.applyX(focalPoint.x), view.applyY(focalPoint.y), radius);
  });
}
