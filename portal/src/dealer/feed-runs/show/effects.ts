import { LOCALE, formatCount, type FeedRoute, type FeedRun } from '@forecourt/contracts';

export function reasonNotToApply({ counts, dealers }: FeedRun): string | null {
  const { rows, rejected, archived } = counts;
  if (rows > 0 && rejected === rows) {
    return 'No row can be read. Correct the columns, or mend the file and send it again.';
  }
  const isEmpty = rows === 0 && archived === 0 && dealers.length === 0;
  return isEmpty ? 'This file lists no cars. Check the export, and send it again.' : null;
}

/** What applying a run does. `elsewhere` are the routes to the group's other dealerships. */
export function effectOf({ counts, dealers, status }: FeedRun, elsewhere: FeedRoute[]): string {
  const { created, updated, archived } = counts;
  const effects = Object.entries({ adds: created, changes: updated, archives: archived })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${verb} ${formatCount(count, 'car')}`);
  const here =
    effects.length === 0
      ? 'This changes none of your cars.'
      : `This ${new Intl.ListFormat(LOCALE).format(effects)}. You can undo it afterwards.`;

  const passedOn = dealers
    .filter(({ dealerId }) => elsewhere.some((route) => route.dealerId === dealerId))
    .reduce((sum, { rows }) => sum + rows, 0);
  // A held run has passed them on already.
  if (passedOn === 0 || status === 'held') return here;
  return `${here} Your other dealerships get ${formatCount(passedOn, 'row')}.`;
}
