import { DealershipCollection } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { LeadRecord } from './lead.record';

@Injectable()
export class Leads extends DealershipCollection<LeadRecord> {
  constructor(@InjectModel(LeadRecord.name) model: Model<LeadRecord>) {
    super(model);
  }
}
