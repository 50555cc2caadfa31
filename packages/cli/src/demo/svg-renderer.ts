// A process that has rendered keeps over 100 MB, so a short-lived child does it.
import { fork } from 'node:child_process';
import { join } from 'node:path';

const IDLE_MS = 3000;

export interface RenderRequest {
  number: number;
  svg: string;
  format: 'jpeg' | 'png';
}

export interface RenderResult {
  number: number;
  picture: Buffer<ArrayBuffer>;
}

type RenderSvg = (svg: string, format: RenderRequest['format']) => Promise<RenderResult['picture']>;

let running: RenderSvg | undefined;

export const renderSvg: RenderSvg = (svg, format) => (running ??= startRenderer())(svg, format);

function startRenderer(): RenderSvg {
  const child = fork(join(__dirname, 'svg-renderer-process.js'), { serialization: 'advanced' });
  const waiting = new Map<number, (picture?: RenderResult['picture']) => void>();
  let lastId = 0;

  const idle = setTimeout(() => (waiting.size === 0 ? end() : idle.refresh()), IDLE_MS);
  function end(): void {
    if (running === render) running = undefined;
    clearTimeout(idle);
    child.kill();
    for (const answer of waiting.values()) answer();
  }
  child.on('error', end).on('exit', end);
  child.on('message', ({ number, picture }: RenderResult) => {
    waiting.get(number)?.(picture);
    waiting.delete(number);
    idle.refresh();
  });

  const render: RenderSvg = (svg, format) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, (picture) =>
        picture ? resolve(picture) : reject(new Error('A demo picture could not be drawn')),
      );
      child.send({ number: lastId, svg, format } satisfies RenderRequest);
    });
  return render;
}
