import type { Events } from '@forecourt/contracts';
import type { MailContent } from '../dealerships/dealership-mail';

export const feedFailingMail = (
  dealershipName: string,
  { failures, message }: Events['feedFailing'],
): MailContent => ({
  subject: `The feed of ${dealershipName} needs your attention`,
  paragraphs: [
    `The last ${failures} runs of your feed could not update your cars. They are still listed as they were.`,
    `The latest run says: ${message}`,
    'We keep trying, and will not write again unless it recovers and then fails anew.',
  ],
  link: { label: "See the feed's runs", url: '/import' },
});

export function takedownMail({ vehicleId, title, reason }: Events['takedown']): MailContent {
  const link = { label: 'See the car', url: `/allVehicle/offerVehicle/${vehicleId}` };
  if (reason === null) {
    return {
      subject: `Your listing of ${title} is allowed again`,
      paragraphs: [`The marketplace operator has allowed your listing of ${title} again.`],
      link,
    };
  }
  return {
    subject: `Your listing of ${title} was taken down`,
    paragraphs: [
      `The marketplace operator has taken down your listing of ${title}. Buyers no longer see it or its photos, and its open offers have ended.`,
      `The operator writes: ${reason}`,
      'You can still correct the car. Only the operator can allow the listing again.',
    ],
    link,
  };
}
