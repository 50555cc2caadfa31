import { escapeUTF8 } from 'entities';

class Markup {
  constructor(readonly text: string) {}
}

export type { Markup };

type Piece = Markup | string | false | null | undefined | Piece[];

function render(piece: Piece): string {
  if (Array.isArray(piece)) return piece.map(render).join('');
  return piece instanceof Markup ? piece.text : escapeUTF8(piece || '');
}

/** Whatever is put in is escaped, unless it is markup itself. */
export const html = (parts: TemplateStringsArray, ...pieces: Piece[]) =>
  new Markup(String.raw({ raw: parts }, ...pieces.map(render)));

export const money = (cents: number, currency: string) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency });

export const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export const WARNING = 'Sandbox. This is not Stripe, and no money moves.';

const STYLES = new Markup(`<style>
  body { font: 16px/1.5 system-ui, sans-serif; margin: 0; background: #f5f6f8; color: #16202a }
  header { background: #ffd84d; padding: 0.75rem 1rem; text-align: center; font-weight: 700 }
  main { max-width: 32rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  section, fieldset { background: white; border: 1px solid #dde1e6; border-radius: 12px; padding: 1rem 1.25rem; margin: 1rem 0 }
  h1, h2, p { margin: 0 0 0.5rem } h1 { font-size: 1.5rem } h2 { font-size: 1.05rem }
  label { display: flex; gap: 0.5rem; align-items: baseline; padding: 0.5rem 0 }
  table { width: 100% } td:last-child { text-align: right; white-space: nowrap }
  button { font: inherit; font-weight: 600; padding: 0.625rem 1.25rem; margin-right: 1rem; border: 0; border-radius: 8px; background: #16202a; color: white; cursor: pointer }
  [role=alert] { color: #b3261e; font-weight: 600 }
</style>`);

export function page(title: string, content: Markup): string {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title} · Payment sandbox</title>
      <link rel="icon" href="data:," />
      ${STYLES}
      <header>${WARNING}</header>
      <main>
        <h1>${title}</h1>
        ${content}
      </main>
    </html>`.text;
}
