interface RetryAdvice {
  /** Asking again will not help: the file is gone, too large, or at a refused address. */
  isFinal?: boolean;
  /** How long the server asked to be left alone. */
  retryAfterMs?: number;
}

/**
 * A download failed. The message is for the dealer, and names no more of the link than its host,
 * since the rest may hold a password or a key.
 */
export class OutboundError extends Error {
  override readonly name = 'OutboundError';
  readonly isFinal: boolean;
  readonly retryAfterMs: number | undefined;
  /** Of the HTTP answer, if that was the fault. */
  readonly status: number | undefined;

  constructor(message: string, details: ErrorOptions & RetryAdvice & { status?: number } = {}) {
    super(message, details);
    this.isFinal = details.isFinal ?? false;
    this.retryAfterMs = details.retryAfterMs;
    this.status = details.status;
  }
}
