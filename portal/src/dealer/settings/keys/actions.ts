import { API_V1, type DelegateKey, type IssuedKey } from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../account/session';

export const issueKey = (key: { label: string; expiresInHours: number; vehicleId?: string }) =>
  http.post<IssuedKey>(`${API_V1}/delegate-keys`, key);

export const revokeKey = ({ id }: DelegateKey) =>
  http.delete<DelegateKey>(API_V1 + path`/delegate-keys/${id}`);
