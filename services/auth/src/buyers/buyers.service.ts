import { NO_PROFILE_PICTURE, type BuyerCaller, type BuyerSession } from '@forecourt/contracts';
import { AppError, Transactions, newId } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MailedCodes, WRONG_CODE, type CodeFlow } from '../credentials/mailed-codes';
import { logSignIn } from '../credentials/sign-in-log';
import { SessionsService } from '../sessions/sessions.service';
import type { BuyerSignInBody } from './buyer.inputs';
import { BuyerRecord } from './buyer.record';

export const flowOf = (email: string): CodeFlow => ({ purpose: 'sign-in', id: email, email });

@Injectable()
export class BuyersService {
  constructor(
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    private readonly codes: MailedCodes,
    private readonly sessions: SessionsService,
    private readonly transactions: Transactions,
  ) {}

  sendCode(email: string): Promise<void> {
    return this.codes.send(flowOf(email));
  }

  signIn(body: BuyerSignInBody): Promise<BuyerSession> {
    // By id, because a buyer's address must go when they delete their account, and a log's cannot.
    const account = async () => (await this.buyers.exists({ email: body.email }))?._id ?? null;
    return logSignIn({ kind: 'buyer', account }, () => this.openSession(body));
  }

  private openSession(body: BuyerSignInBody): Promise<BuyerSession> {
    const attempt = { code: body.code, refusal: new AppError(401, 'wrong_code', WRONG_CODE) };
    return this.codes.redeem(flowOf(body.email), attempt, async () => {
      const { _id: id, email, fullName, phoneNumber } = await this.createOrUpdate(body);
      const sid = await this.sessions.open('buyer', id);
      return {
        buyer: { id, email, fullName, phoneNumber, profilePicture: NO_PROFILE_PICTURE },
        token: this.sessions.tokenFor({ sid }),
      };
    });
  }

  signOut(caller: BuyerCaller): Promise<void> {
    return this.transactions.run(() => this.sessions.end(caller));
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
