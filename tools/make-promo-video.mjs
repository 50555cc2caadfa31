// Draws portal/public/promo.mp4 from the demo's cars. Needs ffmpeg, and `npm run build` first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const load = createRequire(new URL('../packages/cli/dist/demo/cars/pictures/', import.meta.url));
const { drawBody } = load('./body');
const { drawHeadlampGlow } = load('./lamps');
const { paintOf } = load('./paint');
const { SHAPES } = load('./shapes');
const { box, fill, group, mix, oval, radialGradient, stroke, verticalGradient } = load('./svg');
const { drawWheel } = load('./wheel');

const OUTPUT = fileURLToPath(new URL('../portal/public/promo.mp4', import.meta.url));
const [WIDTH, HEIGHT, FPS, SECONDS] = [720, 900, 30, 8];
const GROUND = 752;
const [NIGHT, AMBER, LAMPLIGHT] = ['#0e211c', '#f6bd45', '#ffe2a6'];

const band = (top, bottom) => box(0, top, WIDTH, bottom - top);
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');

/** `time` runs from 0 to 1, so a whole number of beats ends where it began. */
const wave = (time, beats, phase) => Math.sin(2 * Math.PI * beats * time + phase);

function drawSky(time) {
  const star = (index) =>
    fill(
      oval((index * 277 + 40) % WIDTH, (index * index * 53 + 17) % 430, 0.8 + (index % 3) * 0.25),
      '#ffffff',
      0.28 + 0.16 * wave(time, 2, index * 2.1),
    );
  return [
    verticalGradient(
      'sky',
      [0, NIGHT],
      [0.42, '#102c27'],
      [0.68, '#17463d'],
      [0.8, '#3d6a53'],
      [0.89, '#b39a58'],
      [0.96, '#f3b45a'],
    ),
    fill(band(0, GROUND), 'url(#sky)'),
    repeat(30, star),
    radialGradient('sunset', [0, '#ffd98a', 0.85], [1, '#f09a4a', 0]),
    fill(oval(130, 712, 300, 100), 'url(#sunset)'),
    fill(`M0 700Q90 676 190 704T420 696T720 684V${GROUND}H0Z`, '#4c6349'),
  ].join('');
}

function drawTree(x, size) {
  const crown = oval(0, -62, 20, 30) + oval(-14, -42, 17) + oval(15, -43, 17);
  return group(
    `translate(${x} ${GROUND}) scale(${size})`,
    fill(crown, '#16352b'),
    fill(box(-2, -30, 4, 30), '#16352b'),
  );
}

function drawShowroom() {
  const [left, width, top] = [262, 396, 662];
  const spotlight = (index) => {
    const x = left + 33 + index * 66;
    return fill(`M${x - 5} ${top}h10l26 74h-62Z`, 'url(#spot)') + fill(oval(x, top, 7, 3), '#fff');
  };
  const mullions = repeat(4, (index) => `M${left + index * 132} ${top}V${GROUND}`);
  return [
    verticalGradient('inside', [0, '#e9b45e'], [0.8, '#ffe7b4'], [0.81, '#d9ac68'], [1, '#f0cd90']),
    verticalGradient('spot', [0, '#ffffff', 0.6], [1, '#ffffff', 0]),
    fill(box(left, top, width, GROUND - top), 'url(#inside)'),
    repeat(6, spotlight),
    drawCar('Coupe', 'Red', { x: left + 11, y: GROUND - 6, scale: 0.24 }),
    drawCar('SUV', 'Navy', { x: left + 143, y: GROUND - 6, scale: 0.24 }),
    drawCar('Sedan', 'Teal', { x: left + 273, y: GROUND - 6, scale: 0.24 }),
    stroke(mullions, '#12291f', 3.5),
    fill(`M${left - 34} ${top - 24}H${left + width + 26}l-8 24H${left - 20}Z`, '#0c1f1a'),
    stroke(`M${left - 22} ${top - 6}H${left + width + 18}`, '#2fbf94', 2),
  ].join('');
}

function drawGround() {
  return [
    fill(band(GROUND - 16, GROUND), '#16352b'),
    [-4, 52, 176, 226, 690].map((x, index) => drawTree(x, [1.1, 0.8, 0.62][index % 3])).join(''),
    verticalGradient('lot', [0, '#3b4a3f'], [0.3, '#22342e'], [1, NIGHT]),
    fill(band(GROUND, HEIGHT), 'url(#lot)'),
    verticalGradient('spill', [0, LAMPLIGHT, 0.45], [1, LAMPLIGHT, 0.03]),
    fill(`M262 ${GROUND}H658l60 40H202Z`, 'url(#spill)'),
    drawShowroom(),
    drawCar('Pickup', 'Sand', { x: -36, y: 778, scale: 0.27, shade: 0.3 }),
    drawCar('Hatchback', 'Blue', { x: 130, y: 778, scale: 0.27, shade: 0.3 }),
    fill(band(790, 794), '#66766b'),
    fill(band(794, 797), NIGHT, 0.6),
    repeat(7, (index) => fill(`M${index * 116 - 10} 872h58l-3 3h-58Z`, '#b7c9c2', 0.35)),
  ].join('');
}

function drawLampPost(x, top) {
  return [
    radialGradient('lamp', [0, LAMPLIGHT, 0.7], [0.25, LAMPLIGHT, 0.18], [1, LAMPLIGHT, 0]),
    fill(oval(x, top - 8, 46), 'url(#lamp)'),
    stroke(`M${x} ${top}V786`, '#0a1915', 4),
    fill(oval(x, top - 8, 7), '#fff6dc'),
  ].join('');
}

/** A string that sags between two posts, with a breeze running along it. */
function drawPennants(from, to, top, time) {
  const span = to - from;
  const sag = span / 14 + 1.5 * wave(time, 2, from);
  const at = (x, drop = 0, sway = 0) =>
    `${x + sway} ${top + sag * (1 - ((2 * (x - from)) / span - 1) ** 2) + drop}`;
  const count = Math.round(span / 27);
  const pennant = (index) => {
    const x = from + ((index + 0.5) * span) / count;
    const gust = 0.7 * wave(time, 5, -x / 45) + 0.3 * wave(time, 11, -x / 19);
    const colour = [AMBER, '#1f9d7a', '#f1efe4'][index % 3];
    const tip = at(x, 27 - 2 * gust, 3 + 6 * gust);
    const bend = (edge) => at(x + edge, 14, 2.5 * wave(time, 5, 1.4 - x / 45));
    const outline = `M${at(x - 10)}Q${bend(-5)} ${tip}Q${bend(5)} ${at(x + 10)}Z`;
    return fill(outline, mix(colour, NIGHT, 0.14 + 0.1 * gust));
  };
  const string = `M${at(from)}Q${at(from + span / 2, sag)} ${at(to)}`;
  return stroke(string, '#b7c9c2', 1, 0.7) + repeat(count, pennant);
}

function drawCar(style, colour, { x, y, scale, shade = 0.08, isDriving = false }) {
  const shape = SHAPES[style];
  const { axles, wheelRadius, length } = shape;
  const paint = mix(paintOf(colour), NIGHT, shade);
  const turn = (-x / scale / wheelRadius) * (180 / Math.PI);
  const rolling = (axle) =>
    group(`rotate(${turn} ${axle} ${wheelRadius - 0.5})`, drawWheel(axle, wheelRadius, 0));
  const driving = [
    radialGradient('beam', [0, '#fff3d6', 0.34], [0.5, '#fff3d6', 0.13], [1, '#fff3d6', 0]),
    fill(oval(length + 160, 12, 210, 34), 'url(#beam)'),
    ...axles.map(rolling),
    drawHeadlampGlow(shape),
  ];
  const car = group(
    `translate(${x} ${y}) scale(${scale} ${-scale})`,
    drawBody(shape, { paint, skyColor: '#ffe9c4', wheelSeed: 0 }),
    ...(isDriving ? driving : []),
  );
  // Every car names its gradients alike.
  return car.replace(/(id="|url\(#)/g, `$1${style}${colour}`);
}

/** Each car leaves on the right before it comes round again on the left. */
function drawTraffic(time) {
  const lap = 1240;
  const drive = (style, colour, lead) => {
    const x = ((time + lead) % 1) * lap - 460;
    return drawCar(style, colour, { x, y: 850, scale: 0.52, isDriving: true });
  };
  return drive('Coupe', 'Yellow', 0.53) + drive('Wagon', 'White', 0.03);
}

function drawFrame(time) {
  const posts = [-300, 124, 668, 1000];
  const top = 560;
  const scene = [
    drawSky(time),
    drawGround(),
    repeat(3, (index) => drawPennants(posts[index], posts[index + 1], top + 4, time)),
    ...posts.map((x) => drawLampPost(x, top)),
    drawTraffic(time),
  ].join('');
  const image = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${scene}</svg>`;
  return sharp(Buffer.from(image)).removeAlpha().raw().toBuffer();
}

async function* frames() {
  for (let frame = 0; frame < FPS * SECONDS; frame++) yield drawFrame(frame / (FPS * SECONDS));
}

const options = `-y -loglevel error -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FPS} -i -
  -vf scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p
  -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1
  -c:v libx264 -preset slow -crf 25 -aq-mode 3 -chromaoffset -4 -movflags +faststart`.split(/\s+/);
const ffmpeg = spawn('ffmpeg', [...options, OUTPUT], { stdio: ['pipe', 'inherit', 'inherit'] });
const [[exitCode]] = await Promise.all([once(ffmpeg, 'close'), pipeline(frames, ffmpeg.stdin)]);
process.exitCode = exitCode;
