/** Starts the `RateLimiter` key of each limit on a buyer, so that erasing the buyer finds them all. */
export const buyerKeyPrefix = (buyerId: string) => `buyer:${buyerId}:`;
