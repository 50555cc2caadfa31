import {
  API_V1,
  type BulkRequest,
  type BulkResult,
  type DecodedVin,
  type LockableField,
  type MovedVehicle,
  type Picture,
  type RelistReason,
  type SpecAuction,
  type SpecVehicle,
  type Vehicle,
} from '@forecourt/contracts';
import { hasCode } from '../../shared/api/api-error';
import { path } from '../../shared/api/http';
import { createTransfers, type OnProgress } from '../../shared/api/transfer';
import { http, session } from '../account/session';

interface Saved {
  vehicle: SpecVehicle;
}

const transfers = createTransfers(session);
const VEHICLES = `${API_V1}/vehicles`;
const urlOf = (id: string) => VEHICLES + path`/${id}`;

export const vehicleActions = {
  /** Past every cache, for a save that must know what is stored now. */
  latest: (id: string) => http.get<Vehicle>(urlOf(id)),

  /** Answers the car's id. If this form has been saved before, that is the car, as it was then. */
  async create(businessId: string, form: FormData): Promise<string> {
    try {
      const url = path`/vehicle/business/create/${businessId}`;
      return (await http.post<Saved>(url, form)).vehicle._id;
    } catch (error) {
      if (hasCode(error, 'client_id_used') && error.vehicleId) return error.vehicleId;
      throw error;
    }
  },

  update: ({ id, version }: Vehicle, changes: object) =>
    http.post<Saved>(path`/vehicle/business/update/${id}`, { ...changes, version }),

  setEnabled: (_id: string, enabled: boolean) =>
    http.post<Saved>('/vehicle/business/change-vehicle-status', {
      _id,
      enabledStatus: enabled ? 1 : 0,
    }),

  remove: (id: string) => http.delete<{ archived: boolean }>(path`/vehicle/business/${id}`),

  /** Answers the photo's key, which is the earlier one if only the answer to a first try was lost. */
  async addPhoto(id: string, file: File, clientId: string, onProgress: OnProgress) {
    const form = new FormData();
    form.append('clientId', clientId);
    form.append('image', file);
    const url = path`/vehicle/business/update-images/${id}`;
    const { keys } = await transfers.upload<{ keys: [string] }>(url, form, onProgress);
    return keys[0];
  },

  removePhotos: (id: string, pictures: Picture[]) =>
    http.post<Saved>(path`/vehicle/business/delete-images/${id}`, { pictures }),

  orderPhotos: (id: string, keys: string[]) => http.put<Vehicle>(`${urlOf(id)}/photos`, { keys }),

  markSold: (id: string, price: number) => http.post<Vehicle>(`${urlOf(id)}/sale`, { price }),

  relist: (id: string, reason: RelistReason) =>
    http.post<Vehicle>(`${urlOf(id)}/relist`, { reason }),

  restore: (id: string) => http.post<Vehicle>(`${urlOf(id)}/restore`),

  release: (id: string, fields: LockableField[]) =>
    http.post<Vehicle>(`${urlOf(id)}/release`, { fields }),

  move: (id: string, toBusinessId: string) =>
    http.post<MovedVehicle>(`${urlOf(id)}/move`, { toBusinessId }),

  bulk: (request: BulkRequest) => http.post<BulkResult>(`${VEHICLES}/bulk`, request),

  makes: () => http.get<string[]>(`${VEHICLES}/makes`),

  exportCsv: () => transfers.download(`${VEHICLES}/export.csv`, 'inventory.csv'),

  decodeVin: (vin: string) => http.get<DecodedVin>(path`/vehicle/business/decode-vin?vin=${vin}`),

  async findAuctions(title: string) {
    const url = path`/auction/search/auction-title?title=${title}`;
    return (await http.get<{ auctions: SpecAuction[] }>(url)).auctions;
  },
};
