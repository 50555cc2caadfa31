export const FEED_RUN_STATUSES = ['queued', 'running', 'held', 'applied', 'failed'] as const;
export type FeedRunStatus = (typeof FEED_RUN_STATUSES)[number];

export interface FeedRunCounts {
  rows: number;
  created: number;
  updated: number;
  unchanged: number;
  archived: number;
  rejected: number;
}

export interface FeedProblem {
  /** The line of the file on which the record starts. */
  row: number;
  message: string;
}

export interface FeedRun {
  id: string;
  status: FeedRunStatus;
  /** One sentence for the dealer: what is happening, what happened, or why it failed or is held. */
  message: string;
  /** These grow while the run is under way. */
  counts: FeedRunCounts;
  problems: FeedProblem[];
  createdAt: string;
  finishedAt: string | null;
}
