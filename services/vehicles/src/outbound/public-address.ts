import ipaddr from 'ipaddr.js';

// IPv6 outside this block is unassigned, or embeds an IPv4 address (::a.b.c.d).
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

/** Whether an IP address is an ordinary one on the internet. Anything unreadable is not. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.range() !== 'unicast') return false;
  return address instanceof ipaddr.IPv4 || address.match(GLOBAL_UNICAST);
}
