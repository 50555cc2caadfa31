import { NO_PROFILE_PICTURE, type BuyerSession } from '@forecourt/contracts';
import { newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { SignInCodes } from '../credentials/sign-in-codes';
import { SessionsService } from '../sessions/sessions.service';
import type { BuyerSignInBody } from './buyer.inputs';
import { BuyerRecord } from './buyer.record';

@Injectable()
export class BuyersService {
  constructor(
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    private readonly codes: SignInCodes,
    private readonly sessions: SessionsService,
  ) {}

  signIn(body: BuyerSignInBody): Promise<BuyerSession> {
    return this.codes.redeem(body.email, body.code, async () => {
      const { _id: id, email, fullName, phoneNumber } = await this.createOrUpdate(body);
      const sid = await this.sessions.open('buyer', id);
      return {
        buyer: { id, email, fullName, phoneNumber, profilePicture: NO_PROFILE_PICTURE },
        token: this.sessions.tokenFor({ sid }),
      };
    });
  }

  private async createOrUpdate({ email, fullName, phoneNumber }: BuyerSignInBody) {
    const known = await this.buyers.findOne({ email }).lean();
    const buyer: BuyerRecord = {
      _id: known?._id ?? newId(),
      email,
      fullName: fullName ?? known?.fullName ?? email.replace(/@.*/, ''),
      phoneNumber: phoneNumber ?? known?.phoneNumber ?? null,
      createdAt: known?.createdAt ?? new Date(),
    };
    await this.buyers.updateOne({ _id: buyer._id }, { $set: buyer }, { upsert: true });
    return buyer;
  }
}
