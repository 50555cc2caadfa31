import { PLAIN_COLORS, type Brand } from '@forecourt/contracts';
import { PREVIEW_FRAME, onPreviewMessage, postPreviewMessage } from '../../shared/brand-preview';
import { paletteOf } from './palette';

const REPLACED_TAGS = 'link[rel="icon"], link[rel="manifest"], meta[name="theme-color"]';

const tag = (name: 'link' | 'meta', attributes: object) =>
  Object.assign(document.createElement(name), attributes);

/** Gives the page a group's colors, icon and manifest. Returns a function that undoes it. */
export function applyBrandTheme({ name, colors, app }: Brand): (() => void) | undefined {
  if (!app) return undefined;
  const { head, documentElement: root } = document;

  const isPlain = JSON.stringify(colors) === JSON.stringify(PLAIN_COLORS);
  const tokens = Object.entries(isPlain ? {} : paletteOf(colors));
  for (const [token, value] of tokens) root.style.setProperty(token, value);

  const plainTags = [...head.querySelectorAll(REPLACED_TAGS)];
  const ownTags = [
    tag('link', { rel: 'manifest', href: onThisOrigin(app.manifest) }),
    tag('link', { rel: 'icon', href: app.icon }),
    tag('link', { rel: 'apple-touch-icon', href: app.icon }),
    tag('meta', { name: 'apple-mobile-web-app-title', content: name }),
    tag('meta', { name: 'theme-color', content: colors.secondary }),
  ];
  const swap = (old: Element[], fresh: Element[]) => {
    for (const element of old) element.remove();
    head.append(...fresh);
  };
  swap(plainTags, ownTags);

  return () => {
    for (const [token] of tokens) root.style.removeProperty(token);
    swap(ownTags, plainTags);
  };
}

/** A manifest counts only on the page's own origin, and the server may go by several names. */
const onThisOrigin = (url: string) => new URL(url).pathname;

/** In the portal's preview, passes on each unsaved choice. Elsewhere it does nothing. */
export function subscribeToPreview(onDraft: (brand: Brand) => void): (() => void) | undefined {
  if (window.name !== PREVIEW_FRAME || window.parent === window) return undefined;
  postPreviewMessage(window.parent, { kind: 'ready' });
  return onPreviewMessage(window.parent, (message) => {
    if (message.kind === 'draft') onDraft(message.brand);
  });
}
