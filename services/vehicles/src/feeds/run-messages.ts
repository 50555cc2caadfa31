import type { FeedRunRecord } from './feed.records';

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** What a dealer reads about a run. */
export const RUN_MESSAGES = {
  queued: 'Waiting to start.',
  reading: 'Reading the feed.',
  applying: 'Updating your cars.',
  superseded: 'A newer run took the place of this one, which changed nothing.',
  nothingReadable: 'No row of the feed could be read, so nothing changed. The problems say why.',

  interrupted: ({ phase }: FeedRunRecord) =>
    `The run was interrupted too often${phase === 'read' ? ', and changed nothing' : ' to finish'}. Sync again.`,

  heldEmpty: (leaving: number) =>
    `The feed lists no cars. Nothing has changed; applying it archives ${counted(leaving, 'car')}.`,

  heldShrunk: (leaving: number, listed: number) =>
    `${leaving} of your ${listed} feed cars are missing from the feed. ` +
    'Nothing has changed; applying it archives them.',

  applied({ counts, hasUnknownRows }: FeedRunRecord): string {
    const { rows, created, updated, unchanged, archived, rejected } = counts;
    const outcomes = Object.entries({
      new: created,
      updated,
      unchanged,
      archived,
      refused: rejected,
    })
      .filter(([, count]) => count > 0)
      .map(([outcome, count]) => `${count.toLocaleString('en-US')} ${outcome}`);
    const summary = `Read ${counted(rows, 'row')}: ${outcomes.join(', ') || 'nothing to change'}.`;
    return hasUnknownRows
      ? `${summary} No car was archived, because a row that could not be read might be one of them.`
      : summary;
  },
};
