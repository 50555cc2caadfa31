import {
  API_V1,
  type Coordinates,
  type CurrentUser,
  type LocatedDealership,
} from '@forecourt/contracts';
import { path } from '../../../shared/api/http';
import { http } from '../../account/session';
import type { DealershipValues } from '../../../backoffice/forms/DealershipFields';

const ACCOUNT = `${API_V1}/account`;

export const saveName = (fullName: string) =>
  http.put<CurrentUser>(`${ACCOUNT}/profile`, { fullName });

export const saveDealership = (changes: Partial<DealershipValues>) =>
  http.put<CurrentUser>(`${ACCOUNT}/dealership`, changes);

export function savePicture(image: File) {
  const body = new FormData();
  body.set('image', image);
  return http.put<CurrentUser>(`${ACCOUNT}/picture`, body);
}

export const removePicture = () => http.delete<CurrentUser>(`${ACCOUNT}/picture`);

export const changePassword = (currentPassword: string, password: string, keepKeys: boolean) =>
  http.put(`${ACCOUNT}/password`, { currentPassword, password, keepKeys });

export const requestEmailChange = (email: string, password: string) =>
  http.post(`${ACCOUNT}/email-changes`, { email, password });

export const confirmEmailChange = (email: string, code: string) =>
  http.post<CurrentUser>(`${ACCOUNT}/email-changes/confirm`, { email, code });

export const saveLocation = (businessId: string, { latitude, longitude }: Coordinates) =>
  http.patch<LocatedDealership>(path`/business/auth/update-location/${businessId}`, {
    latitude,
    longitude,
  });
