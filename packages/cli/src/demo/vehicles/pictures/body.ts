import { drawLamps } from './lamps';
import type { Shape } from './shapes';
import {
  box,
  clip,
  fill,
  horizontalGradient,
  mix,
  oval,
  radialGradient,
  stroke,
  verticalGradient,
} from './svg';
import { drawWheel, WHEEL_GRADIENTS } from './wheel';
import { drawMirror, drawSideWindows, glassGradient } from './windows';

const SHADE = '#070a12';
const PLASTIC = '#20242a';

export interface Finish {
  paint: string;
  /** The light that the paint and glass reflect. */
  skyColor: string;
  wheelSeed: number;
}

/** The whole car and its shadow, in the shape's coordinates. */
export function drawBody(shape: Shape, finish: Finish): string {
  const { axles, outline, wheelRadius } = shape;
  return [
    gradients(shape, finish),
    drawShadow(shape),
    fill(outline, 'url(#paint)'),
    clip(
      'body',
      outline,
      drawContours(shape, finish),
      drawDoors(shape, finish),
      fill(shape.screens, 'url(#glass)'),
      drawFlares(shape, finish),
      drawLowerTrim(shape),
      fill(arches(shape, shape.cladding ? 5.5 : 3.5), '#07080b'),
      drawLamps(shape),
      stroke(outline, SHADE, 1, 0.35),
    ),
    shape.roofRail ? stroke(shape.roofRail, '#363c46', 2.6) : '',
    drawSideWindows(shape),
    drawMirror(shape, finish.paint),
    ...axles.map((axle) => drawWheel(axle, wheelRadius, finish.wheelSeed)),
  ].join('');
}

function gradients({ belt, sill, height }: Shape, { paint, skyColor }: Finish): string {
  const shoulder = (belt - 12 - sill) / (height - sill);
  return [
    verticalGradient(
      'paint',
      [0, mix(paint, SHADE, 0.5)],
      [shoulder * 0.4, mix(paint, SHADE, 0.18)],
      [shoulder * 0.85, paint],
      [shoulder + 0.12, mix(paint, skyColor, 0.2)],
      [0.85, paint],
      [1, mix(paint, skyColor, 0.3)],
    ),
    horizontalGradient(
      'streak',
      [0, skyColor, 0],
      [0.25, skyColor],
      [0.7, skyColor, 0.8],
      [1, skyColor, 0],
    ),
    horizontalGradient('tail', [0, SHADE, 0.35], [1, SHADE, 0]),
    horizontalGradient('nose', [0, SHADE, 0], [1, SHADE, 0.3]),
    verticalGradient('hollow', [0, SHADE, 0.26], [1, SHADE, 0]),
    verticalGradient('undercut', [0, SHADE, 0], [1, SHADE, 0.2]),
    radialGradient('sheen', [0, skyColor, 0.28], [1, skyColor, 0]),
    radialGradient(
      'shadow',
      [0, SHADE, 0.85],
      [0.65, SHADE, 0.6],
      [0.85, SHADE, 0.18],
      [1, SHADE, 0],
    ),
    glassGradient(skyColor),
    WHEEL_GRADIENTS,
  ].join('');
}

function drawShadow({ length, sill, axles: [rear, front] }: Shape): string {
  return [
    fill(oval(length / 2, 1, length * 0.6, 12), 'url(#shadow)'),
    fill(oval(rear, 0, 42, 3.5) + oval(front, 0, 42, 3.5), SHADE, 0.35),
    fill(box(rear, sill - 6, front - rear, 14), '#0e1116'),
  ].join('');
}

/** Light and shade that make a flat outline read as pressed metal. */
function drawContours(
  { length, height, belt, sill, axles, outline }: Shape,
  { skyColor }: Finish,
): string {
  const [rear, front] = axles;
  const crease = `M20 ${belt - 2}Q${length / 2} ${belt - 8} ${length - 50} ${belt - 15}`;
  const scallop = `M${rear + 44} ${sill + 26}Q${rear + 110} ${sill + 15} ${front - 48} ${sill + 14}`;
  return [
    fill(oval(front - 30, belt - 14, 120, 30), 'url(#sheen)'),
    fill(oval(rear + 10, belt - 8, 90, 24), 'url(#sheen)'),
    fill(`${crease}Q${length / 2} ${belt - 36} 20 ${belt - 2}Z`, 'url(#undercut)'),
    stroke(crease, 'url(#streak)', 1.2, 0.7),
    fill(`${scallop}l-6 26Q${rear + 130} ${sill + 42} ${rear + 44} ${sill + 26}Z`, 'url(#hollow)'),
    fill(`${scallop}Q${rear + 100} ${sill + 5} ${rear + 44} ${sill + 26}Z`, 'url(#streak)', 0.3),
    fill(box(0, 0, 40, height), 'url(#tail)'),
    fill(box(length - 36, 0, 36, height), 'url(#nose)'),
    stroke(outline, skyColor, 4, 0.22),
  ].join('');
}

function drawDoors(shape: Shape, { paint, skyColor }: Finish): string {
  const { doors, belt, sill, cowl, axles, wheelRadius, seams = '' } = shape;
  const bottom = sill + 8;
  const edges = doors.map((x) => {
    const clearOfArch = Math.max(x + 8, axles[0] + wheelRadius + 16);
    return `M${x} ${belt + 6}C${x - 3} ${belt - 26} ${clearOfArch - 6} ${belt - 22} ${clearOfArch} ${bottom}H${cowl - 8}`;
  });
  const frontEdge = `M${cowl} ${belt}Q${cowl + 3} ${belt - 30} ${cowl - 8} ${bottom}`;
  const handles = (drop: number) =>
    doors.map((x) => `M${x + 13} ${belt - 7 - drop - x / 45}l15 -0.4`).join('');
  return [
    stroke(edges.join('') + frontEdge + seams, mix(paint, SHADE, 0.6), 0.7),
    stroke(oval(axles[0] - 34, belt - 18, 7, 6), SHADE, 0.6, 0.35),
    stroke(handles(1.6), SHADE, 3.6, 0.45),
    stroke(handles(0), mix(paint, skyColor, 0.4), 3),
  ].join('');
}

function drawLowerTrim({ length, sill, cladding }: Shape): string {
  const top = sill + (cladding ? 10 : 3.5);
  return [
    fill(box(0, 0, length, top), PLASTIC),
    fill(`M0 ${top + 17}H22L64 ${top + 8}V0H0Z`, PLASTIC),
    fill(`M${length - 12} ${top + 8}h-20q-3 0 -2 4l4 13l16 -4Z`, '#12151a'),
    stroke(`M${length - 28} ${top + 13}h12`, '#c5cfda', 1.4),
    stroke(`M5 ${top + 23}l14 -1`, '#a3161f', 2.2),
  ].join('');
}

function drawFlares(shape: Shape, { skyColor }: Finish): string {
  return shape.cladding
    ? stroke(arches(shape, 13), SHADE, 3, 0.08) + fill(arches(shape, 11), PLASTIC)
    : stroke(arches(shape, 10), SHADE, 3, 0.08) + stroke(arches(shape, 6), skyColor, 4, 0.13);
}

function arches({ axles, wheelRadius }: Shape, gap: number): string {
  const radius = wheelRadius + gap;
  return axles
    .map((axle) => `M${axle - radius} 0V${wheelRadius}a${radius} ${radius} 0 0 0 ${2 * radius} 0V0`)
    .join('');
}
