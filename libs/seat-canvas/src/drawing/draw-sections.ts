import type { SectionLook } from '../appearance';
import type { SceneSection } from '../scene';
import { type Frame, inPlanUnits, overlaps, setFont } from './frame';

interface VisibleSection extends SceneSection, SectionLook {
  name: string;
  unnumbered: boolean;
}

const NAME_PX = { min: 8, max: 17 };
const LINE_HEIGHT = 1.3;

/** With seats on top, a numbered section is only a faint floor. */
export function drawSections(frame: Frame, underSeats: boolean): void {
  const { context, selected, theme, view } = frame;
  inPlanUnits(frame, () => {
    for (const { color, path, seats, soldOut, unnumbered } of visibleSections(frame)) {
      const floor = underSeats && !unnumbered;
      const chosen = !floor && selected.size > 0 && seats.some((seat) => selected.has(seat));
      context.fillStyle = floor || soldOut ? theme.taken : color;
      context.globalAlpha = floor ? 0.25 : 0.42;
      context.fill(path);
      if (floor || (soldOut && !chosen)) continue;
      context.globalAlpha = 1;
      context.strokeStyle = chosen ? theme.selected : color;
      context.lineWidth = (chosen ? 3 : 1) / view.k;
      context.stroke(path);
    }
  });
}

/** Each name comes with as many lines of caption as fit under it. */
export function drawSectionLabels(frame: Frame, seatLevel: boolean): void {
  const { context, scene, theme, view } = frame;
  // One size for the whole map, growing with the zoom, reads more calmly than each name as large as it could be.
  const usualPx = Math.min(NAME_PX.max, NAME_PX.min + Math.max(0, scene.pitch * view.k - 1) * 2.5);
  for (const { caption, label, name, soldOut, unnumbered } of visibleSections(frame)) {
    if (seatLevel && !unnumbered) continue;
    const [width, height] = [label.width * view.k * 0.92, label.height * view.k * 0.85];
    const namePx = Math.min(usualPx, height / LINE_HEIGHT, Math.max(NAME_PX.min, (0.62 * width) / ems(name)));
    if (namePx < NAME_PX.min || ems(name) * namePx > width * 1.15) continue;
    const captionPx = Math.max(9, namePx * 0.78);
    const misfit = caption.findIndex((line, index) => {
      const across = Math.max(ems(name) * namePx, ems(line) * captionPx) / width;
      const down = ((namePx + (index + 1) * captionPx) * LINE_HEIGHT) / height;
      // A slanted section has no room in the corners.
      return across > 1 || down > 1 || across + down > 1.4;
    });
    const lines = misfit < 0 ? caption : caption.slice(0, misfit);
    const x = view.applyX(label.x);
    const y = view.applyY(label.y) - (lines.length * captionPx * LINE_HEIGHT) / 2;
    context.fillStyle = soldOut ? theme.muted : theme.text;
    setFont(frame, namePx);
    context.fillText(name, x, y);
    if (lines.length > 0) setFont(frame, captionPx, 400);
    lines.forEach((line, index) =>
      context.fillText(line, x, y + (namePx / 2 + (index + 0.5) * captionPx) * LINE_HEIGHT),
    );
  }
}

/** An estimate of the width, far cheaper than measuring: Chinese characters are square, and others narrower. */
function ems(text: string): number {
  return [...text].reduce((sum, character) => sum + (character > '\u2e7f' ? 1 : 0.58), 0);
}

function visibleSections({ scene, sections, visible }: Frame): VisibleSection[] {
  return scene.sections.flatMap((section, index) => {
    const [look, plan] = [sections[index], scene.layout.sections[index]];
    return look && plan && section.seats.length > 0 && overlaps(section.box, visible)
      ? { ...plan, ...section, ...look }
      : [];
  });
}
