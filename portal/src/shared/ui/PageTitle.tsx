import { createContext, use } from 'react';

/** How many things wait for the reader, which a tab in the background shows before its title. */
export const TitleCount = createContext(0);

/** A group's storefront goes by the group's name. */
export const SiteName = createContext<string | undefined>(undefined);

export function PageTitle({ children }: { children: string }) {
  const count = use(TitleCount);
  const site = use(SiteName) ?? 'Forecourt';
  return <title>{`${count > 0 ? `(${count}) ` : ''}${children} · ${site}`}</title>;
}
