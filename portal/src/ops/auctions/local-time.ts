const MINUTE_MS = 60_000;

export const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

/** The value of a `datetime-local` input: the time on this browser's clock, to the minute. */
export function toLocalInput(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 'YYYY-MM-DDTHH:mm'.length);
}

export const fromLocalInput = (value: string) => new Date(value).toISOString();
