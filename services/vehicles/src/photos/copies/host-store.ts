import { Lease, isDuplicateKey } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection, mongo } from 'mongoose';

export const SLOTS_PER_HOST = 2;
const LEASE_MS = 15_000;

export interface Backoff {
  faultsInARow: number;
  until: Date;
}

/** A host's backoff, under the host's name, or the lease of one of its slots. Both expire. */
interface HostRecord extends Partial<Backoff> {
  _id: string;
  leaseId?: string;
}

/** What the workers share about each photo host, so that its limits hold across all of them. */
@Injectable()
export class HostStore {
  private readonly records: mongo.Collection<HostRecord>;

  constructor(@InjectConnection() connection: Connection) {
    this.records = connection.collection<HostRecord>('photoHosts');
  }

  /** The right to make one request of the host. Null while all its slots are taken. */
  async takeSlot(host: string): Promise<Lease<HostRecord> | null> {
    const terms = { store: this.records, field: 'until', ms: LEASE_MS };
    for (let slot = 1; slot <= SLOTS_PER_HOST; slot++) {
      try {
        return await Lease.take(terms, { _id: `${host} ${slot}` }, { upsert: true });
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
    }
    return null;
  }

  async backoffOf(host: string): Promise<Backoff> {
    return { faultsInARow: 0, until: new Date(0), ...(await this.records.findOne({ _id: host })) };
  }

  /** Never shortens a backoff, which another request may just have been asked for. */
  async saveBackoff(host: string, { faultsInARow, until }: Backoff): Promise<void> {
    const update = { $set: { faultsInARow }, $max: { until } };
    await this.records.updateOne({ _id: host }, update, { upsert: true });
  }
}
