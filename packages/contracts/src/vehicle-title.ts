type Parts = Record<'year' | 'make' | 'model' | 'trim', string | number | null>;

/** The title of a car that was given none. */
export function composeTitle({ year, make, model, trim }: Parts): string {
  return [year, make, model, trim].filter(Boolean).join(' ');
}
