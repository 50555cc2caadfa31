import { escapeUTF8 } from 'entities';

/** A page's metadata, for crawlers and link previews, which run no scripts. */
export interface PageHead {
  title: string;
  description: string;
  url: string;
  pictureUrl?: string;
  structuredData?: object;
}

/** The shop removes these once the reader moves on to another page. */
const MARK = 'data-first-page';

const meta = (key: 'name' | 'property', name: string, content: string | undefined) =>
  content ? `<meta ${MARK} ${key}="${name}" content="${escapeUTF8(content)}" />` : '';

// Entities mean nothing inside a script, and only a `<` can end one.
const asScriptText = (data: object) => JSON.stringify(data).replaceAll('<', '\\u003c');

export function withHead(html: string, head: PageHead): string {
  const { title, description, url, pictureUrl, structuredData } = head;
  const tags = [
    `<title>${escapeUTF8(title)}</title>`,
    `<link ${MARK} rel="canonical" href="${escapeUTF8(url)}" />`,
    meta('name', 'description', description),
    meta('name', 'twitter:card', pictureUrl ? 'summary_large_image' : 'summary'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:url', url),
    meta('property', 'og:image', pictureUrl),
    structuredData &&
      `<script ${MARK} type="application/ld+json">${asScriptText(structuredData)}</script>`,
  ];
  // A function, because `$&` in a dealer's text would mean something in a replacement string.
  return html
    .replace(/<meta name="description"[^>]*>/, '')
    .replace(/<title>.*?<\/title>/s, () => tags.filter(Boolean).join('\n    '));
}
