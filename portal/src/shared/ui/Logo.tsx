import logoUrl from './logo.svg';

export function Logo() {
  return (
    <span className="logo">
      <img src={logoUrl} alt="" width={32} height={32} />
      Forecourt
    </span>
  );
}
