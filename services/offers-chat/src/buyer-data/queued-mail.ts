import type { Mail, MailLink } from '@forecourt/platform';

/**
 * Removes what a waiting mail says about erased offers. Null if nothing is left. The text about each
 * offer ends in a link to it, so the links divide a digest into its offers.
 */
export function mailWithout(mail: Mail, isErased: (offerId: string) => boolean): Mail | null {
  const leadsToErased = (part?: string | MailLink) =>
    typeof part === 'object' && isErased(part.url.slice(part.url.lastIndexOf('/') + 1));
  if (leadsToErased(mail.link)) return null;
  if (!mail.paragraphs.some(leadsToErased)) return mail;

  const [greeting = '', ...parts] = mail.paragraphs;
  const kept = parts.filter(
    (_part, index) => !leadsToErased(parts.slice(index).find((part) => typeof part === 'object')),
  );
  return kept.length > 0 ? { ...mail, paragraphs: [greeting, ...kept] } : null;
}
