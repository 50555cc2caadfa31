import { DAY_MS, HOUR_MS, LIMITS, type Caller, type TokenClaims } from '@forecourt/contracts';
import {
  ServiceConfig,
  TOKEN_ALGORITHM,
  fromNow,
  newId,
  storedIn,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { sign } from 'jsonwebtoken';
import type { Model } from 'mongoose';
import type { AuthSettings } from '../settings';
import { AccessChanges } from './access-changes';

const SESSION_KINDS = ['dealer', 'delegate', 'buyer', 'operator'] as const;

@Schema(storedIn('sessions'))
export class Session {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true, enum: SESSION_KINDS })
  kind!: (typeof SESSION_KINDS)[number];
  /** The person, buyer, operator or delegate key. */
  @Prop({ type: String, required: true }) subjectId!: string;
  /** Dealerships that were blocked, or removed the person, while this session lived. */
  @Prop({ type: [String] }) barredFrom?: string[];
  @Prop({ type: Date }) passwordGivenAt?: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

const LIFETIME_MS = LIMITS.sessionDays * DAY_MS;
const OPERATOR_LIFETIME_MS = LIMITS.operatorSessionHours * HOUR_MS;

@Injectable()
export class SessionsService {
  constructor(
    @InjectModel(Session.name) private readonly sessions: Model<Session>,
    private readonly config: ServiceConfig<AuthSettings>,
    private readonly changes: AccessChanges,
  ) {}

  /** Returns the new session's id. */
  async open(kind: Session['kind'], subjectId: string): Promise<string> {
    const _id = newId();
    const expiresAt = fromNow(kind === 'operator' ? OPERATOR_LIFETIME_MS : LIFETIME_MS);
    const passwordGivenAt = kind === 'dealer' ? new Date() : undefined;
    await this.sessions.create({ _id, kind, subjectId, passwordGivenAt, expiresAt });
    return _id;
  }

  /** A token has no expiry of its own: it is worth only as much as its session. */
  tokenFor(claims: TokenClaims): string {
    return sign(claims, this.config.settings.JWT_PRIVATE_KEY, { algorithm: TOKEN_ALGORITHM });
  }

  /** Finds a live session, and counts this as a use of it. An operator's is never extended. */
  async use(sessionId: string): Promise<Session | null> {
    const session = await this.sessions.findById(sessionId).lean();
    if (!session || session.expiresAt <= new Date()) return null;
    if (session.kind === 'operator') return session;

    const expiresAt = fromNow(LIFETIME_MS);
    // At most one write an hour, however busy the session.
    if (expiresAt.getTime() - session.expiresAt.getTime() > HOUR_MS) {
      await this.sessions.updateOne({ _id: sessionId }, { $set: { expiresAt } });
    }
    return session;
  }

  async markPasswordGiven({ sessionId }: Caller): Promise<void> {
    await this.sessions.updateOne({ _id: sessionId }, { $set: { passwordGivenAt: new Date() } });
  }

  /** Stops a transaction whose session has ended since the request was authorized. */
  async assertAlive({ sessionId }: Caller): Promise<void> {
    if (!(await this.sessions.exists({ _id: sessionId }))) throw unauthenticated();
  }

  /** Call inside a transaction. */
  async end({ sessionId }: Caller): Promise<void> {
    await this.sessions.deleteOne({ _id: sessionId });
    await this.changes.record({ sessionId });
  }

  /** Call inside a transaction. */
  async endAllOf(subjectId: string, keptSessionId?: string): Promise<void> {
    const ended = (await this.sessions.distinct('_id', { subjectId })).filter(
      (id) => id !== keptSessionId,
    );
    await this.sessions.deleteMany({ _id: { $in: ended } });
    await this.changes.record(...ended.map((sessionId) => ({ sessionId })));
  }

  /**
   * Invalidates these people's or keys' tokens for one dealership, even if it is later unblocked or
   * takes them back. Their sessions go on at their other dealerships. Call inside a transaction.
   */
  async barFrom(businessId: string, subjectIds: string[]): Promise<void> {
    await this.sessions.updateMany(
      { subjectId: { $in: subjectIds } },
      { $addToSet: { barredFrom: businessId } },
    );
  }

  /** Lifts the bar when a session switches to a dealership that has taken its person back. */
  async readmit({ sessionId }: Caller, businessId: string): Promise<void> {
    await this.sessions.updateOne({ _id: sessionId }, { $pull: { barredFrom: businessId } });
  }
}
