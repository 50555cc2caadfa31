import {
  formatCount,
  type AlertPreferences,
  type DealershipTeam,
  type TeamMember,
} from '@forecourt/contracts';
import type { Mail, MailLink } from '@forecourt/platform';
import type { OfferRecord } from '../offers/offer.records';
import { ALERT_SETTINGS_PAGE, buyersOfferPage, offerPage } from '../portal-paths';
import type { News } from './news';

type UrlOf = (path: string) => string;

/** Never empty. */
export type SomeNews = [News, ...News[]];

export const isSome = (news: News[]): news is SomeNews => news.length > 0;

/** An offer whose assignee has left the team is nobody's again, and so everybody's. */
export function concerns(
  { kind, offer }: News,
  { personId }: TeamMember,
  preferences: AlertPreferences,
  team: DealershipTeam,
): boolean {
  if (kind === 'assignments') return offer.inbox.assigneeId === personId;
  if (kind !== 'decisions' && !preferences[kind]) return false;
  const assignee = team.members.find((member) => member.personId === offer.inbox.assigneeId);
  return !assignee || assignee.personId === personId || preferences.colleagues;
}

const offersIn = (news: News[]) => [...new Set(news.map(({ offer }) => offer))];

function eachOffer(news: News[], linkTo: (offer: OfferRecord) => MailLink): Mail['paragraphs'] {
  return offersIn(news).flatMap((offer) => [
    ...news.filter((item) => item.offer === offer).map(({ text }) => text),
    linkTo(offer),
  ]);
}

export function staffMail(
  news: SomeNews,
  member: TeamMember,
  team: DealershipTeam,
  urlOf: UrlOf,
): Mail {
  const count = offersIn(news).length;
  const { headline } = news.find(({ kind }) => kind === 'decisions') ?? news[0];
  const areAllNew = news.every(({ kind }) => kind === 'offers');
  const several = areAllNew ? formatCount(count, 'new lead') : `News on ${count} offers`;
  return {
    to: member.email,
    subject: count === 1 ? headline : `${several} at ${team.name}`,
    paragraphs: [
      `Hello ${member.fullName}, this is new at ${team.name}:`,
      ...eachOffer(news, ({ _id, vehicleId }) => ({
        label: 'Open the offer',
        url: urlOf(offerPage(vehicleId, _id)),
      })),
    ],
    link: { label: 'Choose what you are mailed about', url: urlOf(ALERT_SETTINGS_PAGE) },
  };
}

export function buyerMail(news: SomeNews, urlOf: UrlOf): Mail {
  const [{ offer, headline }] = news;
  return {
    to: offer.buyer.email,
    subject: news.length === 1 ? headline : `New messages about ${news.length} cars`,
    paragraphs: [
      `Hello ${offer.buyer.fullName},`,
      ...eachOffer(news, ({ _id }) => ({
        label: 'Read and reply',
        url: urlOf(buyersOfferPage(_id)),
      })),
    ],
  };
}
