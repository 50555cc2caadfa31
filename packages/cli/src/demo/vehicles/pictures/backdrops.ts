import { pick } from '../pick';
import { box, fill, group, mix, oval, radialGradient, stroke, verticalGradient } from './svg';

export const WIDTH = 1200;
export const HEIGHT = 800;

const band = (top: number, bottom: number) => box(0, top, WIDTH, bottom - top);

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** The wall takes a hint of the paint, so that a page of listings is not one flat gray. */
export function drawStudio(paint: string): string {
  const wall = mix('#b7c3d1', paint, 0.11);
  const tone = (light: number) => mix(wall, '#ffffff', light);
  return [
    verticalGradient(
      'wall',
      [0, tone(0.78)],
      [0.35, tone(0.48)],
      [0.58, tone(0.2)],
      [0.64, tone(0.08)],
      [0.78, tone(0.5)],
      [1, tone(0.3)],
    ),
    fill(band(0, HEIGHT), 'url(#wall)'),
    fill(oval(600, 588, 585, 66), mix(wall, '#5c6674', 0.22)),
    fill(oval(600, 581, 585, 64), tone(0.72)),
  ].join('');
}

export function drawForecourt(seed: number): string {
  return [
    verticalGradient('sky', [0, '#69aee9'], [1, '#e6f3fb']),
    fill(band(0, 500), 'url(#sky)'),
    drawCloud(120 + (seed % 5) * 40, 150, 1.2),
    drawCloud(620 + (seed % 3) * 60, 100, 0.8),
    fill('M0 390Q170 300 380 370T800 350T1200 370V500H0Z', '#b3d0d8'),
    repeat(5, (index) => drawTree(30 + index * 135, pick([1.15, 0.85, 1, 0.75], seed + index))),
    drawShowroom(),
    fill(band(482, 506), '#78a567'),
    verticalGradient('asphalt', [0, '#969da7'], [1, '#5d646f']),
    fill(band(506, HEIGHT), 'url(#asphalt)'),
    fill(band(502, 513), '#dde1e5'),
    fill('M0 700H1200v6H0Z', '#ffffff', 0.6),
    repeat(5, (index) =>
      fill(`M${index * 290 + 14} 706h12l${(index - 2) * 70 + 2} 94h-16Z`, '#ffffff', 0.6),
    ),
  ].join('');
}

function drawCloud(x: number, y: number, size: number): string {
  const cloud = 'M0 0a22 22 0 0 1 14 -40a42 42 0 0 1 78 -16a30 30 0 0 1 48 18a20 20 0 0 1 10 38Z';
  return group(`translate(${x} ${y}) scale(${size})`, fill(cloud, '#ffffff', 0.85));
}

function drawTree(x: number, size: number): string {
  return group(
    `translate(${x} 486) scale(${size})`,
    fill(box(-4, -70, 8, 70), '#7d7468'),
    fill(oval(0, -125, 44, 58) + oval(-26, -88, 36) + oval(28, -90, 35), '#7bab86'),
    fill(oval(-10, -136, 28, 38) + oval(-30, -96, 24), '#93bf96'),
  );
}

function drawShowroom(): string {
  return [
    verticalGradient('frontage', [0, '#8fb6d3'], [1, '#d3e5f0']),
    fill(box(720, 250, 480, 236), 'url(#frontage)'),
    fill('M800 486L930 250h70L870 486ZM1040 486L1170 250h26L1066 486Z', '#ffffff', 0.2),
    stroke(repeat(6, (index) => `M${722 + index * 92} 250V486`) + 'M722 316H1200', '#f1f5f8', 5),
    fill(box(684, 204, 516, 46), '#f8fafc'),
    fill(box(684, 242, 516, 9), '#35608f'),
  ].join('');
}

export function drawDusk(seed: number): string {
  const tower = (index: number) => {
    const height = pick([70, 128, 52, 96, 164, 84, 40], seed + index * 3);
    return box(index * 56, 540 - height, 50, height);
  };
  return [
    verticalGradient('sky', [0, '#1a2150'], [0.4, '#5c4483'], [0.72, '#dc7c7c'], [1, '#ffcb8a']),
    fill(band(0, 540), 'url(#sky)'),
    repeat(26, (index) =>
      fill(oval((index * 467) % WIDTH, (index * index * 37 + 11) % 190, 1.3), '#ffffff', 0.6),
    ),
    fill(repeat(22, tower), '#5b4069', 0.7),
    verticalGradient('road', [0, '#654a66'], [0.3, '#37324a'], [1, '#191b2a']),
    fill(band(540, HEIGHT), 'url(#road)'),
    fill(band(528, 544), '#382e4d'),
    radialGradient('beam', [0, '#fff0d2', 0.5], [1, '#fff0d2', 0]),
    fill(oval(1180, 690, 240, 42), 'url(#beam)'),
  ].join('');
}
