export const MEGABYTE = 1024 * 1024;

/** Every limit the product states. docs/api.md lists them for clients. */
export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  requestMinutes: 15,
  listPage: 1000,
  specListPage: 20,
  shortText: 200,
  longText: 20_000,
  message: 4000,
  amount: 100_000_000,
  odometer: 10_000_000,
  year: { min: 1885, max: 2100 },
  titleMinLength: 8,
  password: { minLength: 8, maxLength: 256 },
  login: { failures: 10, windowMinutes: 15 },
  code: { digits: 6, minutes: 10, tries: 5, sendsPerHour: 10, triesPerHour: 20 },
  signInCallsPerAddressPerMinute: 120,
  callsPerAddressPerMinute: 3000,
  sessionDays: 30,
  photos: { perVehicle: 100, bytes: 20 * MEGABYTE, pixels: 100_000_000 },
  feed: {
    rows: 250_000,
    bytes: 512 * MEGABYTE,
    recordBytes: MEGABYTE,
    urlLength: 2000,
    redirects: 5,
    silentSeconds: 60,
    totalSeconds: 15 * 60,
    problemsKept: 200,
  },
} as const;
