export function PageTitle({ children }: { children: string }) {
  return <title>{`${children} · Forecourt`}</title>;
}
