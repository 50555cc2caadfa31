import { stuckWorkResource, type StuckWork } from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { http, OPERATOR_API } from '../session';

export const actOn = ({ service, id }: StuckWork, action: 'retry' | 'dismissal') =>
  http.post<StuckWork>(`${OPERATOR_API}/${stuckWorkResource(service)}` + path`/${id}/${action}`);
