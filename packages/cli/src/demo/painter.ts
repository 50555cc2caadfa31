// Drawing leaves over 100 MB with a process for good, so it is done in one that soon ends.
import { fork } from 'node:child_process';
import { join } from 'node:path';

const IDLE_MS = 3000;

export interface Order {
  number: number;
  svg: string;
  format: 'jpeg' | 'png';
}

export interface Painted {
  number: number;
  picture: Buffer<ArrayBuffer>;
}

type Paint = (svg: string, format: Order['format']) => Promise<Painted['picture']>;

let running: Paint | undefined;

export const paint: Paint = (svg, format) => (running ??= startPainter())(svg, format);

function startPainter(): Paint {
  const child = fork(join(__dirname, 'painter-process.js'), { serialization: 'advanced' });
  const waiting = new Map<number, (picture?: Painted['picture']) => void>();
  let orders = 0;

  const idle = setTimeout(() => (waiting.size === 0 ? end() : idle.refresh()), IDLE_MS);
  function end(): void {
    if (running === order) running = undefined;
    clearTimeout(idle);
    child.kill();
    for (const answer of waiting.values()) answer();
  }
  child.on('error', end).on('exit', end);
  child.on('message', ({ number, picture }: Painted) => {
    waiting.get(number)?.(picture);
    waiting.delete(number);
    idle.refresh();
  });

  const order: Paint = (svg, format) =>
    new Promise((resolve, reject) => {
      waiting.set(++orders, (picture) =>
        picture ? resolve(picture) : reject(new Error('A demo picture could not be drawn')),
      );
      child.send({ number: orders, svg, format } satisfies Order);
    });
  return order;
}
