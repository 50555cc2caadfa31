import {
  NO_PROFILE_PICTURE,
  type Buyer,
  type BuyerCaller,
  type BuyerSession,
} from '@forecourt/contracts';
import {
  AppError,
  EventPublisher,
  Transactions,
  newId,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { BuyerRecord } from '../core/buyer.record';
import { MailedCodes, WRONG_CODE, type CodeFlow } from '../credentials/mailed-codes';
import { logSignIn } from '../credentials/sign-in-log';
import { SessionsService } from '../sessions/sessions.service';
import type { BuyerDetailsBody, BuyerSignInBody } from './buyer.inputs';

export const signInFlow = (email: string): CodeFlow => ({ purpose: 'sign-in', id: email, email });

function toBuyer({ _id: id, email, fullName, phoneNumber, needsName = false }: BuyerRecord): Buyer {
  return { id, email, fullName, phoneNumber, profilePicture: NO_PROFILE_PICTURE, needsName };
}

@Injectable()
export class BuyersService {
  constructor(
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    private readonly codes: MailedCodes,
    private readonly sessions: SessionsService,
    private readonly transactions: Transactions,
    private readonly events: EventPublisher,
  ) {}

  sendCode(email: string): Promise<void> {
    return this.codes.send(signInFlow(email));
  }

  signIn(body: BuyerSignInBody): Promise<BuyerSession> {
    // Logged by id, because an address could not be erased from the logs with the account.
    const account = async () => (await this.buyers.exists({ email: body.email }))?._id ?? null;
    return logSignIn({ kind: 'buyer', account }, () => this.openSession(body));
  }

  private openSession(body: BuyerSignInBody): Promise<BuyerSession> {
    const attempt = { code: body.code, refusal: new AppError(401, 'wrong_code', WRONG_CODE) };
    return this.codes.redeem(signInFlow(body.email), attempt, async () => {
      const buyer = await this.findOrCreate(body);
      const sid = await this.sessions.open('buyer', buyer._id);
      return { buyer: toBuyer(buyer), token: this.sessions.tokenFor({ sid }) };
    });
  }

  signOut(caller: BuyerCaller): Promise<void> {
    return this.transactions.run(() => this.sessions.end(caller));
  }

  async get({ buyerId }: BuyerCaller): Promise<Buyer> {
    return toBuyer(await this.find(buyerId));
  }

  edit({ buyerId }: BuyerCaller, body: BuyerDetailsBody): Promise<Buyer> {
    return this.transactions.run(async () =>
      toBuyer(await this.change(await this.find(buyerId), body)),
    );
  }

  private async find(buyerId: string): Promise<BuyerRecord> {
    const buyer = await this.buyers.findById(buyerId).lean();
    if (!buyer) throw unauthenticated();
    return buyer;
  }

  private async findOrCreate(body: BuyerSignInBody): Promise<BuyerRecord> {
    const { email, fullName, phoneNumber = null } = body;
    const known = await this.buyers.findOne({ email }).lean();
    if (known) return known.needsName && fullName ? this.change(known, body) : known;

    const buyer: BuyerRecord = {
      _id: newId(),
      email,
      fullName: fullName ?? email.replace(/@.*/, ''),
      phoneNumber,
      needsName: !fullName,
      createdAt: new Date(),
    };
    await this.buyers.create(buyer);
    return buyer;
  }

  /** Call inside a transaction. */
  private async change(buyer: BuyerRecord, body: BuyerDetailsBody): Promise<BuyerRecord> {
    const { fullName = buyer.fullName, phoneNumber = buyer.phoneNumber } = body;
    const details = { fullName, phoneNumber, version: (buyer.version ?? 0) + 1 };
    const changes = { ...details, needsName: Boolean(buyer.needsName) && !body.fullName };
    await this.buyers.updateOne({ _id: buyer._id }, { $set: changes });
    await this.events.publish('buyer', { buyerId: buyer._id, ...details });
    return { ...buyer, ...changes };
  }
}
