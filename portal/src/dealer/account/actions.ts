import { API_V1, type CurrentUser, type DealerSession } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import type { DealershipValues } from '../../backoffice/forms/DealershipFields';
import { http } from './session';

export const switchBusiness = (businessId: string) =>
  http.get<DealerSession>(path`/api/business/v2/switch/${businessId}`);

export const addBusiness = (details: DealershipValues) =>
  http.post<DealerSession>('/api/business/v2/create', details);

export const removeBusiness = (businessId: string) =>
  http.delete<CurrentUser>(API_V1 + path`/account/dealerships/${businessId}`);

export const saveApplication = (licenceNumber: string) =>
  http.put<CurrentUser>(`${API_V1}/account/application`, { licenceNumber });
