import type { Permission } from '@forecourt/contracts';
import { Mailer, ServiceConfig } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Dealership } from '../core/dealership.records';
import { Operator } from '../core/login.records';
import { applicationMail, type MailContent } from './dealership-mail';
import { Directory } from './directory';
import { Memberships } from './memberships';

/** Mails a group of people. Call inside the transaction that gives the reason. */
@Injectable()
export class Notifier {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly memberships: Memberships,
    private readonly directory: Directory,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
  ) {}

  async announceApplication(dealership: Dealership): Promise<void> {
    const [owner] = await this.memberships.ownersOf([dealership._id]);
    await this.toOperators(applicationMail(dealership, owner?.person));
  }

  async toOperators(content: MailContent): Promise<void> {
    await this.send(await this.operators.distinct('email'), content);
  }

  async toOwners(businessId: string, content: MailContent, except?: string): Promise<void> {
    const owners = await this.memberships.ownersOf([businessId]);
    const addresses = owners.map(({ person }) => person.email).filter((email) => email !== except);
    await this.send(addresses, content);
  }

  /** Mails nobody at a blocked dealership. */
  async toMembers(businessId: string, permission: Permission, content: MailContent): Promise<void> {
    const team = await this.directory.teamOf({ businessId, permission });
    await this.send(team?.members.map(({ email }) => email) ?? [], content);
  }

  private async send(addresses: string[], content: MailContent): Promise<void> {
    const link = content.link && {
      ...content.link,
      url: this.config.absoluteUrl(content.link.url),
    };
    for (const to of addresses)
      await this.mailer.send({ to, ...content, link }, { awaited: false });
  }
}
