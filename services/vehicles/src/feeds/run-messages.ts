import { formatCount, formatNumber } from '@forecourt/contracts';
import type { FeedRunRecord } from './feed.records';

/** What a dealer reads about a run. */
export const RUN_MESSAGES = {
  queued: 'Waiting to start.',
  reading: 'Reading the feed.',
  applying: 'Updating your cars.',
  superseded: 'A newer run took the place of this one, which changed nothing.',
  urlLost:
    "The saved Sync URL cannot be read, as the marketplace's key has changed. Save it again.",
  nothingReadable: 'No row of the feed could be read, so nothing changed. The problems say why.',

  interrupted: ({ phase }: FeedRunRecord) =>
    `The run was interrupted too often${phase === 'read' ? ', and changed nothing' : ' to finish'}. Sync again.`,

  heldEmpty: (leaving: number) =>
    `The feed lists no cars. Nothing has changed; applying it archives ${formatCount(leaving, 'car')}.`,

  heldShrunk: (leaving: number, listed: number) =>
    `${leaving} of your ${listed} feed cars are missing from the feed. ` +
    'Nothing has changed; applying it archives them.',

  applied({ counts, hasUnknownRows }: FeedRunRecord): string {
    const { rows, created, updated, unchanged, archived, rejected } = counts;
    const sold = rows - created - updated - unchanged - rejected;
    const figures = {
      new: created,
      updated,
      unchanged,
      'marked sold': sold,
      archived,
      refused: rejected,
    };
    const outcomes = Object.entries(figures)
      .filter(([, count]) => count > 0)
      .map(([outcome, count]) => `${formatNumber(count)} ${outcome}`);
    const summary = `Read ${formatCount(rows, 'row')}: ${outcomes.join(', ') || 'nothing to change'}.`;
    return hasUnknownRows
      ? `${summary} Missing cars were not archived, because a row that could not be read might be one of them.`
      : summary;
  },
};
