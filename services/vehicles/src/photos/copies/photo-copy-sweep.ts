import { MetricCollectors, Scheduled, ServiceConfig } from '@forecourt/platform';
import { InjectQueue } from '@nestjs/bullmq';
import { Injectable } from '@nestjs/common';
import type { Queue } from 'bullmq';
import { DueVehicles } from './due-vehicles';
import { PHOTO_QUEUE, type PhotoCopyJob, type PhotoCopySettings } from './photo-copy.processor';

const SWEEP_MS = 1000;
const DEALERSHIPS_PER_SWEEP = 20;

@Injectable()
export class PhotoCopySweep {
  private readonly isOn: boolean;
  private isIndexReady = false;
  private lastDealership = '';

  constructor(
    @InjectQueue(PHOTO_QUEUE) private readonly queue: Queue<PhotoCopyJob>,
    private readonly dueVehicles: DueVehicles,
    { settings }: ServiceConfig<PhotoCopySettings>,
    collectors: MetricCollectors,
  ) {
    this.isOn = settings.FEED_PHOTOS === 'mirror';
    if (this.isOn) collectors.addQueue(PHOTO_QUEUE, () => dueVehicles.count());
  }

  @Scheduled(SWEEP_MS)
  async queueDueDealerships(): Promise<void> {
    try {
      if (!this.isIndexReady) await this.dueVehicles.setIndexed(this.isOn);
      this.isIndexReady = true;
      if (this.isOn) await this.queueNext();
    } catch (error) {
      // While the setting is being changed, a worker with the other value may drop the index.
      this.isIndexReady = false;
      throw error;
    }
  }

  /** A job has its dealership's id, so a dealership has one job however many workers there are. */
  private async queueNext(): Promise<void> {
    for (let count = 0; count < DEALERSHIPS_PER_SWEEP; count++) {
      const businessId = await this.dueVehicles.dealershipAfter(this.lastDealership);
      this.lastDealership = businessId ?? '';
      if (!businessId) return;
      await this.queue.add('copy', { businessId }, { jobId: `dealership-${businessId}` });
    }
  }
}
