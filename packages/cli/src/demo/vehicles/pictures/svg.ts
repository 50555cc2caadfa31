/** Offset from 0 to 1, color, and opacity where it is not solid. */
type Stop = [offset: number, color: string, opacity?: number];

function stopTags(stops: Stop[]): string {
  return stops
    .map(
      ([offset, color, opacity = 1]) =>
        `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`,
    )
    .join('');
}

export function verticalGradient(id: string, ...stops: Stop[]): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stopTags(stops)}</linearGradient>`;
}

export function horizontalGradient(id: string, ...stops: Stop[]): string {
  return `<linearGradient id="${id}">${stopTags(stops)}</linearGradient>`;
}

/** Fading to transparent, these stand in for blur filters, which are many times slower. */
export function radialGradient(id: string, ...stops: Stop[]): string {
  return `<radialGradient id="${id}">${stopTags(stops)}</radialGradient>`;
}

export function fill(path: string, paint: string, opacity = 1): string {
  return `<path d="${path}" fill="${paint}" fill-opacity="${opacity}"/>`;
}

export function stroke(path: string, paint: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

export function group(transform: string, ...children: string[]): string {
  return `<g transform="${transform}">${children.join('')}</g>`;
}

export function clip(id: string, path: string, ...children: string[]): string {
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${children.join('')}</g>`;
}

/** Blends two #rrggbb colors: a share of 0 gives the first, 1 the second. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const channel = (color: string) => parseInt(color.slice(start, start + 2), 16);
    return Math.round(channel(from) * (1 - share) + channel(to) * share);
  });
  return `#${Buffer.from(channels).toString('hex')}`;
}
