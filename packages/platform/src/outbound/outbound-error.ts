/**
 * A download failed. The message is for the dealer, and names no more of the link than its host,
 * since the rest may hold a password or a key.
 */
export class OutboundError extends Error {
  override readonly name = 'OutboundError';
}
