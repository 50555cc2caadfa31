import {
  API_V1,
  type CurrentUser,
  type FeedPushUrl,
  type FeedRoute,
  type FeedRun,
  type FeedSettings,
  type FeedTrace,
  type RereadRequest,
} from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { createTransfers, type OnProgress } from '../../shared/api/transfer';
import { http, session } from '../account/session';

export type SyncSettings = Pick<CurrentUser, 'businessId' | 'isSyncOn' | 'syncId'>;

export type FeedChange = Partial<
  Pick<FeedSettings, 'intervalMinutes' | 'currency' | 'odometerUnit'> & { isPaused: false }
>;

const transfers = createTransfers(session);
const FEED = `${API_V1}/feed`;
const RUNS = `${API_V1}/feed-runs`;
const urlOf = (runId: string) => RUNS + path`/${runId}`;

export const feedActions = {
  saveSync: ({ businessId, isSyncOn, syncId }: SyncSettings) =>
    http.post<CurrentUser>(
      path`/business/auth/toggle-sync?businessId=${businessId}&isSyncOn=${isSyncOn}`,
      // The address may hold a secret, and proxies log query strings.
      { feedUrl: syncId },
    ),

  settings: () => http.get<FeedSettings>(FEED),

  change: (change: FeedChange) => http.put<FeedSettings>(FEED, change),

  remove: () => http.delete<FeedSettings>(FEED),

  saveRoutes: (routes: FeedRoute[]) => http.put<FeedSettings>(`${FEED}/routes`, { routes }),

  issuePushUrl: () => http.post<FeedPushUrl>(`${FEED}/push-url`),

  revokePushUrl: () => http.delete<FeedSettings>(`${FEED}/push-url`),

  trace: (identifier: string) => http.get<FeedTrace>(FEED + path`/trace?q=${identifier}`),

  syncNow: () => http.post<FeedRun>(RUNS, {}),

  previewFeed: () => http.post<FeedRun>(RUNS, { preview: true }),

  upload(file: File, onProgress: OnProgress, signal: AbortSignal) {
    const form = new FormData();
    form.append('file', file);
    return transfers.upload<FeedRun>(RUNS, form, onProgress, signal);
  },

  run: (runId: string) => http.get<FeedRun>(urlOf(runId)),

  reread: (runId: string, request: RereadRequest) =>
    http.post<FeedRun>(`${urlOf(runId)}/reread`, request),

  apply: ({ id, version }: FeedRun) => http.post<FeedRun>(`${urlOf(id)}/apply`, { version }),

  discard: (runId: string) => http.post<FeedRun>(`${urlOf(runId)}/discard`),

  undo: (runId: string) => http.post<FeedRun>(`${urlOf(runId)}/undo`),

  downloadRefused: (runId: string) =>
    transfers.download(`${urlOf(runId)}/refused.csv`, 'refused-rows.csv'),
};
