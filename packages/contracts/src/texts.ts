/** The texts that the specification quotes, shared by the server's errors and the screens. */
export const TEXTS = {
  login: {
    heading: 'Welcome back!',
    subtext: 'Log in to your account',
    submit: 'Log in',
    success: 'Login successfully.',
  },
  shell: {
    splash: 'authenticating user...!',
    loading: 'Loading...',
    logout: 'Logout',
    vehicles: 'Vehicles',
    switchingTo: (dealershipName: string) => `Switching To ${dealershipName}`,
    switched: 'Successfully Switched.',
  },
  approvalPending: {
    heading: 'Approval pending.',
    text: 'You will get notified through email, once approved.',
  },
  notFound: {
    text: 'We are sorry but the page you are looking for does not exist',
    link: "Let's go back",
  },
  sync: {
    button: 'Sync Vehicles',
    success: 'Sync the Vehicle Successfully...!',
    urlRequired: 'Please type a Sync URL',
  },
  offers: { moved: (status: string) => `offer successfully ${status}...!` },
  vehicle: { noPrice: 'Call for price', noAge: '--' },
  network: 'Please check your internet connection.',
  validation: {
    emailRequired: '*Email required.',
    emailInvalid: 'Enter a valid email address.',
    passwordRequired: '*Password required.',
    passwordTooShort: 'Password is too short - should be 8 characters minimum',
    passwordsMustMatch: 'Passwords must match',
    fullNameRequired: '*Full Name required',
    crmEmailRequired: '*CRM Email required',
    accountTypeInvalid: 'Please select an account type',
    phoneRequired: 'Phone number required.',
    businessNameRequired: 'Business name required.',
    businessAddressRequired: 'Business address required.',
    titleRequired: '*Title required.',
    titleTooShort: '*Title Must be more than 8 character',
    priceInvalid: '*Greater than $0',
  },
} as const;
