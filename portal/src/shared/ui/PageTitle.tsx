import { createContext, use } from 'react';

/** How many things wait for the reader, which a tab in the background shows before its title. */
export const TitleCount = createContext(0);

export function PageTitle({ children }: { children: string }) {
  const count = use(TitleCount);
  return <title>{`${count > 0 ? `(${count}) ` : ''}${children} · Forecourt`}</title>;
}
