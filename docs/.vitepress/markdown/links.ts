import { posix } from 'node:path';
import type { MarkdownEnv, MarkdownRenderer } from 'vitepress';

/** The pages that show a file from the top of the repository. */
const FROM_THE_TOP = ['readme.md', 'changelog.md'];

/** A heading's anchor, as a repository's host makes it. */
export const slugify = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Where the site shows a path of the repository, if it does. */
function addressOf(path: string): string | undefined {
  const [, page] = /^(?:docs\/)?([^/]+\.md(?:#.*)?)$/.exec(path) ?? [];
  if (page) return page.replace(/^(README|CHANGELOG)/, (name) => name.toLowerCase());
  const [, example, file] = /^docs\/examples\/([^/.]+)(?:\/(.*))?$/.exec(path) ?? [];
  return example && `example-${example}.md${file ? `#${slugify(file)}` : ''}`;
}

/** Leads each link to its page of the site. A link to any other file becomes plain text. */
export function repositoryLinks(md: MarkdownRenderer): void {
  md.core.ruler.push('repository-links', (state) => {
    const { relativePath = '' } = state.env as Partial<MarkdownEnv>;
    const isFromTheTop = FROM_THE_TOP.includes(posix.basename(relativePath));
    const tokens = state.tokens.flatMap(({ children }) => children ?? []);
    tokens.forEach((token, at) => {
      // The page that includes such a file stands in docs/pages.
      if (token.type === 'image' && isFromTheTop) {
        token.attrSet('src', `../../${token.attrGet('src') ?? ''}`);
      }
      const href = token.attrGet('href');
      if (href === null || /^(#|\w+:)/.test(href)) return;
      const address = addressOf(posix.join(isFromTheTop ? '' : 'docs', href));
      const close = tokens.slice(at).find(({ type }) => type === 'link_close');
      if (address) token.attrSet('href', address);
      else if (close) for (const end of [token, close]) Object.assign(end, { type: 'text' });
    });
  });
}
