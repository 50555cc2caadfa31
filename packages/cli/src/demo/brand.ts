import { WHITE_LABEL_PATHS, type BrandColors } from '@forecourt/contracts';
import type { ApiClient } from './api-client';
import { renderSvg } from './svg-renderer';

const COLORS: BrandColors = {
  primary: '#b4430f',
  secondary: '#1b2440',
  background: '#faf6f0',
  text: '#1b2033',
};

const SUN = '#ffb347';

const LOGO = `<svg width="512" height="512" viewBox="0 0 32 32">
  <rect width="32" height="32" fill="${COLORS.secondary}"/>
  <path d="M6 18a10 10 0 0 1 20 0z" fill="${SUN}"/>
  <path d="M4 21.5h24M9 25.5h14" stroke="#fff" stroke-width="2" stroke-linecap="round"/>
</svg>`;

const WELCOME = `<svg width="1600" height="500">
  <linearGradient id="dusk" x2="0" y2="1">
    <stop stop-color="#34386b"/><stop offset=".7" stop-color="#f08a4b"/>
  </linearGradient>
  <rect width="1600" height="500" fill="url(#dusk)"/>
  <circle cx="800" cy="300" r="130" fill="${SUN}"/>
  <path d="M0 270l190-70 170 75 150-45 200 90h190l190-85 130 45 190-85 190 80v225H0z" fill="#5b3558"/>
  <rect y="320" width="1600" height="180" fill="${COLORS.secondary}"/>
  <path d="M785 320h30l330 180H455z" fill="#39426b"/>
  <path d="M800 326v174" stroke="${SUN}" stroke-width="6" stroke-dasharray="20 16"/>
</svg>`;

const asPng = async (svg: string) => new Blob([await renderSvg(svg, 'png')]);

export async function seedBrand(api: ApiClient, token: string): Promise<void> {
  const form = new FormData();
  form.set('name', 'Demo Group');
  form.set('smallLogo', await asPng(LOGO), 'logo.png');
  form.set('welcomeScreenImage', await asPng(WELCOME), 'welcome.png');
  await api.call('auth', WHITE_LABEL_PATHS.logos, { token, body: form });
  await api.call('auth', WHITE_LABEL_PATHS.colors, { token, body: COLORS });
}
