import { API_V1, type Invitation, type Member, type Role } from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../account/session';

export type Invitee = Pick<Invitation, 'email' | 'role'>;

export const changeRole = ({ id }: Member, role: Role) =>
  http.put<Member>(API_V1 + path`/members/${id}`, { role });

export const removeMember = ({ id }: Member) => http.delete(API_V1 + path`/members/${id}`);

/** Inviting an address again replaces its link and mails the new one. */
export const invite = ({ email, role }: Invitee) =>
  http.post<Invitation>(`${API_V1}/invitations`, { email, role });

export const withdraw = ({ id }: Invitation) => http.delete(API_V1 + path`/invitations/${id}`);
