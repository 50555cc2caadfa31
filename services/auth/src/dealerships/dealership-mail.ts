import { closedGate } from '@forecourt/contracts';
import { Mailer, ServiceConfig, type Mail } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Operator } from '../logins/login.records';
import { standingOf, type Dealership } from './dealership.records';
import { Memberships } from './memberships';

type Letter = Omit<Mail, 'to'>;

/** Tells operators and owners what has happened to a dealership. Call inside the transaction. */
@Injectable()
export class DealershipMail {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly memberships: Memberships,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
  ) {}

  async aboutApplication(dealership: Dealership): Promise<void> {
    const { _id, name, address, phoneNumber, accountType, licenceNumber } = dealership;
    const [owner] = await this.memberships.ownersOf([_id]);
    const facts = [
      `Applicant: ${owner?.person.fullName ?? ''}, ${owner?.person.email ?? ''}`,
      `Address: ${address}`,
      `Phone: ${phoneNumber}`,
      `Account: ${accountType === 'corporate' ? 'group' : 'individual'}`,
      `Licence number: ${licenceNumber ?? 'not given yet'}`,
    ];
    await this.sendToEach(await this.operators.distinct('email'), {
      subject: `${name} is waiting for approval`,
      paragraphs: [`${name} has applied to sell on the marketplace.`, ...facts],
      link: { label: 'Open the approval queue', url: this.config.absoluteUrl('/ops') },
    });
  }

  /** Says nothing of a decision that changes neither the status nor whether they may trade. */
  async aboutDecision(before: Dealership, dealership: Dealership): Promise<void> {
    const words = wordsForStatus(before, dealership) ?? wordsForGate(before, dealership);
    if (!words) return;
    const [verdict, next] = words;
    const { name, reason, verificationStatus } = dealership;
    await this.sendToOwners(dealership, {
      subject: `${name} ${verdict}`,
      paragraphs: [
        `${name} ${verdict}.`,
        ...(reason ? [`The operator writes: ${reason}`] : []),
        next,
      ],
      link:
        verificationStatus === 'blocked'
          ? undefined
          : { label: 'Open Forecourt', url: this.config.absoluteUrl('/') },
    });
  }

  async aboutDisowning({ _id, name }: Dealership, reason: string): Promise<void> {
    await this.sendToEach(await this.operators.distinct('email'), {
      subject: `${name} has no owner, and is blocked`,
      paragraphs: [reason],
      link: {
        label: 'See the dealership',
        url: this.config.absoluteUrl(`/ops/dealerships/${_id}`),
      },
    });
  }

  aboutSupportKey(dealership: Dealership, reason: string): Promise<void> {
    return this.sendToOwners(dealership, {
      subject: `Support has access to ${dealership.name} for an hour`,
      paragraphs: [
        `The marketplace's operator has issued a support key for ${dealership.name}. Their reason: ${reason}`,
        'It reaches your cars, feed and offers. In Settings you can see what is done with it, and revoke it.',
      ],
      link: { label: 'Open Settings', url: this.config.absoluteUrl('/settings') },
    });
  }

  private async sendToOwners({ _id }: Dealership, letter: Letter): Promise<void> {
    const owners = await this.memberships.ownersOf([_id]);
    await this.sendToEach(
      owners.map(({ person }) => person.email),
      letter,
    );
  }

  private async sendToEach(addresses: string[], letter: Letter): Promise<void> {
    for (const to of addresses) await this.mailer.send({ to, ...letter }, { awaited: false });
  }
}

type Words = [verdict: string, next: string];

const gateOf = (dealership: Dealership) => closedGate(standingOf(dealership));

/** For a bypass or a change of account type. */
function wordsForGate(before: Dealership, after: Dealership): Words | null {
  if (gateOf(before) === gateOf(after)) return null;
  return gateOf(after)
    ? ['can no longer sell', 'Its cars have left the shop. Log in to see what is needed.']
    : ['can now sell', 'Log in to list your cars.'];
}

function wordsForStatus(before: Dealership, dealership: Dealership): Words | null {
  if (before.verificationStatus === dealership.verificationStatus) return null;
  switch (dealership.verificationStatus) {
    case 'approved': {
      const needsPlan = gateOf(dealership) === 'subscription';
      return [
        before.verificationStatus === 'blocked' ? 'is unblocked' : 'is approved',
        needsPlan ? 'Log in and choose a plan to start selling.' : 'Log in to list your cars.',
      ];
    }
    case 'pending':
      return ['is being reviewed again', 'We will write when there is a decision.'];
    case 'rejected':
      return ['was not approved', 'Log in to correct your details and apply again.'];
    case 'blocked':
      return [
        'is blocked',
        'Nobody can log in to it and its cars have left the shop. Nothing has been deleted.',
      ];
  }
}
