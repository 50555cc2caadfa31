import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/system';

const DOCS = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** Without its code blocks, in which a shell comment would pass for a heading. */
const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them: a repeated heading is numbered from its second time on. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }),
  );
}

const leadsSomewhere = ({ file, anchor }) =>
  existsSync(join(ROOT, file)) && (anchor === undefined || anchorsOf(file).includes(anchor));

test('every relative link of the manual leads to a file, and to a heading in it', () => {
  const links = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...DOCS].flatMap(linksOf);
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(50);
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(DOCS.filter((page) => !linked.includes(page))).toEqual([]);
});
