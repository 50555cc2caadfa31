import { API_V1, type SavedReply } from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../account/session';

export type ReplyValues = Omit<SavedReply, 'id'>;

const REPLIES = `${API_V1}/saved-replies`;

export const saveReply = (values: ReplyValues, id?: string) =>
  id ? http.put(REPLIES + path`/${id}`, values) : http.post(REPLIES, values);

export const deleteReply = (id: string) => http.delete(REPLIES + path`/${id}`);
