let notice: string | null = null;

/** Why the visitor has come to the login page, kept until that page has shown it. */
export const loginNotice = {
  get: () => notice,
  set(text: string | null) {
    notice = text;
  },
};
