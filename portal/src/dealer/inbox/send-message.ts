import { fromSpecMessage, type Message, type SpecMessage } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import type { Draft } from '../../shared/chat/channel';
import { http } from '../account/session';

export async function sendMessage(offerId: string, draft: Draft): Promise<Message> {
  const url = path`/chat/message/send/${offerId}`;
  const body = { ...draft, sentTime: new Date().toISOString(), senderType: 'business' };
  return fromSpecMessage((await http.post<{ message: SpecMessage }>(url, body)).message);
}
