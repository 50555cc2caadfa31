import { API_V1, type Assignees, type InboxItem, type InboxSummary } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { http } from '../account/session';

const INBOX = `${API_V1}/inbox`;

export const BY_PRIORITY = { field: 'priority', order: 'DESC' } as const;

export const readSummary = () => http.get<InboxSummary>(`${INBOX}/summary`);

export const readItem = (offerId: string) => http.get<InboxItem>(INBOX + path`/${offerId}`);

export const readAssignees = (businessId: string) =>
  http.get<Assignees>(INBOX + path`/assignees?businessId=${businessId}`);

export interface ItemChange {
  assigneeId?: string | null;
  needsReply?: boolean;
}

export const changeItem = (offerId: string, change: ItemChange) =>
  http.put<InboxItem>(INBOX + path`/${offerId}`, change);
