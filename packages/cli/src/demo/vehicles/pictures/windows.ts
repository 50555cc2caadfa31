import type { Shape } from './shapes';
import { clip, fill, mix, stroke, verticalGradient } from './svg';

const TRIM = '#0b0e13';

export function glassGradient(skyColor: string): string {
  return verticalGradient(
    'glass',
    [0, '#141c27'],
    [0.45, '#243344'],
    [1, mix('#2c3d52', skyColor, 0.42)],
  );
}

export function drawSideWindows({ sideWindows, doors, belt, cowl }: Shape): string {
  const glare = (x: number, width: number) => `M${x} ${belt - 5}l52 80h${width}l-52 -80Z`;
  const headrest = (x: number) =>
    `M${x + 12} ${belt - 5}l-2 15q0 3 4 4l-2 10q0 4 5 4q6 0 7 -5l1 -9q7 -4 10 -19Z`;
  const pillar = (x: number) => `M${x - 4} ${belt - 5}l-9 80h9l12 -80Z`;
  return [
    fill(sideWindows, 'url(#glass)'),
    clip(
      'windows',
      sideWindows,
      fill(doors.map(headrest).join(''), TRIM, 0.38),
      fill(glare(cowl - 84, 20) + glare(cowl - 59, 5) + glare(cowl - 190, 28), '#ffffff', 0.09),
      fill(doors.map(pillar).join(''), TRIM),
      stroke(sideWindows, TRIM, 4),
    ),
    stroke(sideWindows, '#d5dbe3', 1.1),
  ].join('');
}

export function drawMirror({ cowl, belt }: Shape, paint: string): string {
  const start = `M${cowl - 31} ${belt + 3}`;
  return [
    fill(`${start}m6 1l8 -7h9l-5 8Z`, TRIM),
    fill(`${start}q-2 5 0 10q1 3 7 2q12 -2 14 -8q0 -5 -7 -5Z`, mix(paint, '#ffffff', 0.15)),
    fill(`${start}l-1 3l22 1q0 -5 -7 -5Z`, mix(paint, TRIM, 0.55)),
  ].join('');
}
