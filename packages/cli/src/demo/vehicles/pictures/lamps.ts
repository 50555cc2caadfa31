import type { Shape } from './shapes';
import { fill, group, oval, radialGradient, stroke } from './svg';

/** These overhang the nose and tail, and take their outer edge from the body's clip. */
export function drawLamps(shape: Shape): string {
  return shape.uprightLamps ? drawUprightLamps(shape) : drawSweptLamps(shape);
}

function drawUprightLamps({ length, headlamp, taillamp }: Shape): string {
  return [
    group(
      `translate(${length} ${headlamp})`,
      fill('M0 3L-40 5L-34 -15L-11 -18L-9 -40H0Z', '#141a23'),
      fill(oval(-15, -5.5, 3.6) + oval(-24, -5, 3.6), '#cfe4fa'),
      stroke('M-9 0.5L-35 2L-31 -12L-9 -14', '#ffffff', 1.6),
    ),
    group(
      `translate(0 ${taillamp})`,
      fill('M0 4H24L20 -26L0 -30Z', '#650a13'),
      stroke('M8 0H19L16 -22L8 -24', '#ff4747', 2),
    ),
  ].join('');
}

function drawSweptLamps({ length, headlamp, taillamp }: Shape): string {
  return [
    group(
      `translate(${length} ${headlamp})`,
      fill('M0 -8L-24 -6Q-40 -3 -54 8Q-28 7 0 1Z', '#141a23'),
      fill(oval(-17, -0.5, 3.4, 2.3) + oval(-26, 1, 3, 2.1), '#cfe4fa'),
      stroke('M-47 6Q-36 -2 -23 -4L-5 -5.5', '#ffffff', 1.5),
      fill('M2 -11H-7Q-10 -20 -6 -28H2Z', '#111419'),
    ),
    group(
      `translate(0 ${taillamp})`,
      fill('M0 3L50 2Q40 -7 24 -9L0 -11Z', '#650a13'),
      stroke('M5 -1L42 -0.5Q34 -5 22 -6L5 -7', '#ff4747', 1.6),
    ),
  ].join('');
}

export function drawHeadlampGlow({ length, headlamp }: Shape): string {
  return [
    radialGradient('glow', [0, '#ffffff', 0.95], [0.2, '#e4efff', 0.45], [1, '#bcd6ff', 0]),
    fill(oval(length - 15, headlamp - 1, 34, 20), 'url(#glow)'),
    fill(oval(length - 15, headlamp - 1, 75, 2.5), 'url(#glow)'),
  ].join('');
}
