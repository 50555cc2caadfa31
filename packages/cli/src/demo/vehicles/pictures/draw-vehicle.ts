import type { DemoVehicle } from '../demo-vehicle';
import { drawDusk, drawForecourt, drawStudio, HEIGHT, WIDTH } from './backdrops';
import { drawBody } from './body';
import { drawHeadlampGlow } from './lamps';
import { paintOf } from './paint';
import { type Shape, SHAPES } from './shapes';
import { group, mix } from './svg';

export const PICTURES_PER_VEHICLE = 3;

// Cropping to 4:3 keeps the middle 1067 pixels.
const VEHICLE_WIDTH = 990;

type View = (shape: Shape, paint: string, seed: number) => string;

const studioView: View = (shape, paint, seed) => {
  const scale = VEHICLE_WIDTH / shape.length;
  return (
    drawStudio(paint) +
    group(
      `translate(${(WIDTH - VEHICLE_WIDTH) / 2} 580) scale(${scale} ${-scale})`,
      drawBody(shape, { paint, skyColor: '#ffffff', wheelSeed: seed }),
    )
  );
};

const forecourtView: View = (shape, paint, seed) => {
  const scale = VEHICLE_WIDTH / shape.length;
  return (
    drawForecourt(seed) +
    group(
      `translate(${(WIDTH + VEHICLE_WIDTH) / 2} 636) scale(${-scale})`,
      drawBody(shape, { paint, skyColor: '#eaf5ff', wheelSeed: seed }),
    )
  );
};

const duskCloseUp: View = (shape, paint, seed) => {
  const scale = 540 / shape.height;
  return (
    drawDusk(seed) +
    group(
      `translate(${1070 - shape.length * scale} 700) scale(${scale} ${-scale})`,
      drawBody(shape, { paint: mix(paint, '#231c45', 0.13), skyColor: '#ffdccb', wheelSeed: seed }),
      drawHeadlampGlow(shape),
    )
  );
};

const VIEWS = [studioView, forecourtView, duskCloseUp];

/** A 1200x800 SVG. The same vehicle and view always give the same picture. */
export function drawVehicle(vehicle: DemoVehicle, view: number): string {
  const drawView = VIEWS[view];
  if (!drawView) throw new RangeError(`A demo vehicle has no view ${view}`);

  const scene = drawView(
    SHAPES[vehicle.bodyStyle],
    paintOf(vehicle.exterior),
    vehicle.year + vehicle.model.length + vehicle.trim.length,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${scene}</svg>`;
}
