import { SHAPE_COLOR } from '../colors';
import { placePoint, rectangle } from '../geometry/points';
import type { Point, Shape } from '../layout';
import { PLAN_LIMITS } from '../limits';
import type { Field } from './field';
import type { Notes } from './notes';
import { readColor, readOrigin, ZERO } from './pretix-values';

const ELLIPSE_POINTS = 48;
const TEXT_SIZE = 16;

/** Any shape may carry text. An area turns about its own position. */
export function readArea(area: Field, zoneOrigin: Point, notes: Notes): Shape | undefined {
  const points = readPoints(area);
  if (!points) return void notes.add('UNKNOWN_SHAPE', () => area.path);
  const origin = readOrigin(area, zoneOrigin);
  const degrees = area.get('rotation').optional()?.number() ?? 0;
  const shape: Shape = {
    points: points.map((point) => placePoint(point, origin, degrees)),
    color: readColor(area.get('color'), SHAPE_COLOR, notes),
  };
  const text = area.get('text').optional();
  const value = text?.get('text').optional()?.text(PLAN_LIMITS.textLength);
  if (text && value) {
    const at = placePoint(readOrigin(text, ZERO), origin, degrees);
    shape.text = { value, at, size: text.get('size').optional()?.number(0) || TEXT_SIZE };
  }
  return shape.text || points.length > 0 ? shape : undefined;
}

function readPoints(area: Field): Point[] | undefined {
  switch (area.get('shape').value) {
    case 'rectangle': {
      const size = area.get('rectangle');
      return rectangle(ZERO, size.get('width').number(), size.get('height').number());
    }
    case 'circle': {
      const radius = area.get('circle').get('radius').number();
      return ellipse({ x: radius, y: radius });
    }
    case 'ellipse':
      return ellipse(area.get('ellipse').get('radius').point());
    case 'polygon':
      return area
        .get('polygon')
        .get('points')
        .list(PLAN_LIMITS.polygonPoints, (point) => point.point());
    case 'text':
      return [];
    default:
      return undefined;
  }
}

function ellipse(radius: Point): Point[] {
  return Array.from({ length: ELLIPSE_POINTS }, (_, step) => {
    const angle = (2 * Math.PI * step) / ELLIPSE_POINTS;
    return { x: radius.x * Math.cos(angle), y: radius.y * Math.sin(angle) };
  });
}
