import { pick } from '../pick';
import { fill, group, oval, radialGradient, stroke, verticalGradient } from './svg';

interface Alloy {
  spokes: number;
  spoke: string;
}

// A wheel is drawn with a radius of 100, then scaled. Each design is one spoke, repeated.
const ALLOYS: [Alloy, ...Alloy[]] = [
  { spokes: 5, spoke: 'M-11 8L-17 69H-10L0 24L10 69H17L11 8Z' },
  { spokes: 10, spoke: 'M-5 8L-3 70H3L5 8Z' },
  { spokes: 5, spoke: 'M-12 8L-7 40L-10 70H10L7 40L12 8Z' },
  { spokes: 7, spoke: 'M-6 8L-4 36L-16 68H-10L0 45L10 68H16L4 36L6 8Z' },
  { spokes: 6, spoke: 'M-8 8L-3 70L17 68L8 8Z' },
];

export const WHEEL_GRADIENTS = [
  radialGradient('tire', [0.72, '#0b0c0e'], [0.84, '#2b2e33'], [0.95, '#1b1d21'], [1, '#0c0d0f']),
  verticalGradient('rim', [0, '#7c848f'], [1, '#f4f6f9']),
].join('');

export function drawWheel(x: number, radius: number, seed: number): string {
  const { spokes, spoke } = pick(ALLOYS, seed);
  const angles = Array.from({ length: spokes }, (_, index) => x + (index * 360) / spokes);
  const aroundHub = (color: string) =>
    angles.map((angle) => group(`rotate(${angle})`, fill(spoke, color)));
  return group(
    `translate(${x} ${radius - 0.5}) scale(${radius / 100})`,
    fill(oval(0, 0, 100), 'url(#tire)'),
    fill(oval(0, 0, 51), '#3d424a'),
    fill(oval(0, 0, 30), '#1f2227'),
    stroke('M-44 20A48 48 0 0 1 -44 -20', '#737a85', 17),
    group('translate(0 -3)', ...aroundHub('#565d68')),
    ...aroundHub('#dbe0e6'),
    stroke(oval(0, 0, 71), 'url(#rim)', 5.5),
    fill(oval(0, 0, 18), '#cdd3db'),
    fill(oval(0, 0, 9), '#272b32'),
  );
}
