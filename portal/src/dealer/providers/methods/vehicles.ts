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
import type { CreateParams, DeleteParams, UpdateParams } from 'react-admin';
import { hasCode } from '../../../shared/api/api-error';
import { path } from '../../../shared/api/http';
import type { OnProgress } from '../../../shared/api/transfer';
import { http, transfers } from '../../session/http';
import { session } from '../../session/session';

const VEHICLES = `${API_V1}/vehicles`;
const urlOf = (id: string) => VEHICLES + path`/${id}`;

/** The specification's calls answer in their own field names, so a write reads its record back. */
const read = async (id: string) => ({ data: await http.get<Vehicle>(urlOf(id)) });

/** The standard write methods of `vehicles`. Their `data` has the specification's field names. */
export const vehicleWrites = {
  /** Sending the same `clientId` again returns the vehicle that the first call created. */
  async create({ data }: CreateParams) {
    const form = new FormData();
    for (const [name, value] of Object.entries(data)) {
      if (value !== null) form.append(name, String(value));
    }
    const url = path`/vehicle/business/create/${session.ownerId() ?? ''}`;
    try {
      return await read((await http.post<{ vehicle: SpecVehicle }>(url, form)).vehicle._id);
    } catch (error) {
      if (hasCode(error, 'client_id_used') && error.vehicleId) return read(error.vehicleId);
      throw error;
    }
  },

  /** Refused with a 409 if `previousData` is no longer the stored version. */
  async update({ id, data, previousData }: UpdateParams) {
    const { version } = previousData as Vehicle;
    await http.post(path`/vehicle/business/update/${String(id)}`, { ...data, version });
    return read(String(id));
  },

  async delete({ id }: Pick<DeleteParams, 'id'>) {
    const url = path`/vehicle/business/${String(id)}`;
    const { archived } = await http.delete<{ archived: boolean }>(url);
    return { data: { id: String(id), archived } };
  },
};

export const vehicleMethods = {
  setVehicleEnabled: (_id: string, enabled: boolean) =>
    http.post('/vehicle/business/change-vehicle-status', { _id, enabledStatus: enabled ? 1 : 0 }),
  markVehicleSold: (id: string, price: number) =>
    http.post<Vehicle>(`${urlOf(id)}/sale`, { price }),
  relistVehicle: (id: string, reason: RelistReason) =>
    http.post<Vehicle>(`${urlOf(id)}/relist`, { reason }),
  restoreVehicle: (id: string) => http.post(`${urlOf(id)}/restore`),
  releaseLocks: (id: string, fields: LockableField[]) =>
    http.post(`${urlOf(id)}/release`, { fields }),
  moveVehicle: (id: string, toBusinessId: string) =>
    http.post<MovedVehicle>(`${urlOf(id)}/move`, { toBusinessId }),
  changeVehicles: (request: BulkRequest) => http.post<BulkResult>(`${VEHICLES}/bulk`, request),
  exportVehicles: () => transfers.download(`${VEHICLES}/export.csv`, 'inventory.csv'),
  getMakes: () => http.get<string[]>(`${VEHICLES}/makes`),

  /** Returns the photo's key. Sending the same `clientId` again returns the same key. */
  async addPhoto(id: string, file: File, clientId: string, onProgress: OnProgress) {
    const form = new FormData();
    form.append('clientId', clientId);
    form.append('image', file);
    const url = path`/vehicle/business/update-images/${id}`;
    const { keys } = await transfers.upload<{ keys: [string] }>(url, form, onProgress);
    return keys[0];
  },
  removePhotos: (id: string, pictures: Picture[]) =>
    http.post(path`/vehicle/business/delete-images/${id}`, { pictures }),
  orderPhotos: (id: string, keys: string[]) => http.put(`${urlOf(id)}/photos`, { keys }),

  decodeVin: async (vin: string) =>
    (await http.get<DecodedVin>(path`/vehicle/business/decode-vin?vin=${vin}`)).specification,

  async searchAuctions(title: string) {
    const url = path`/auction/search/auction-title?title=${title}`;
    return (await http.get<{ auctions: SpecAuction[] }>(url)).auctions;
  },
};
