import { API_V1 } from '@forecourt/contracts';
import { useEffect } from 'react';
import { createHttp } from '../../shared/api/http';

/** With no session, so that a view is never tied to a buyer. */
const anonymous = createHttp();

/** Tells the dealer's reports that a car was looked at. A failure is nothing to the visitor. */
export function useCountedView(vehicleId: string): void {
  useEffect(() => {
    anonymous.post(`${API_V1}/views`, { vehicleId }).catch(() => null);
  }, [vehicleId]);
}
