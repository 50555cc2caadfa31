import type { Offer } from '@forecourt/contracts';

/** Puts the buyer's first name and the vehicle in place of `{name}` and `{car}`. */
export function fillReply(body: string, { buyer, vehicle }: Offer): string {
  const [firstName = ''] = buyer.fullName.trim().split(/\s+/);
  return body.replace(/{name}|{car}/g, (blank) => (blank === '{car}' ? vehicle.title : firstName));
}
