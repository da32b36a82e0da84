// The manual is written to be read in the repository too, so the site takes its Markdown as it is.
import type { MarkdownOptions, MarkdownRenderer } from 'vitepress';
import { blocksFromReadme, markedBlocks } from './blocks.ts';
import { repositoryLinks, slugify } from './links.ts';
import { liveBlocks } from './live.ts';

/** The colours of the apps' editors, from site.css. */
const SCOPES_BY_COLOUR = {
  'var(--faint)': ['comment'],
  'var(--accent)': ['keyword', 'storage', 'constant.language', 'entity.name.tag'],
  'var(--ink)': ['keyword.operator', 'storage.type.function.arrow', 'string.unquoted'],
  'var(--right)': ['string'],
  'var(--number)': ['constant.numeric', 'entity.other.attribute-name', 'entity.name.type'],
};

export const markdown: MarkdownOptions = {
  anchor: { slugify },
  attrs: { disable: true },
  headers: { level: [2, 3], slugify },
  theme: {
    name: 'simcraps',
    fg: 'var(--ink)',
    settings: Object.entries(SCOPES_BY_COLOUR).map(([foreground, scope]) => ({
      scope,
      settings: { foreground },
    })),
  },
  config(md) {
    md.use(blocksFromReadme).use(markedBlocks).use(liveBlocks).use(repositoryLinks).use(plainCode);
  },
};

/** Vue would take `{{` in a piece of code for the start of an expression. */
function plainCode(md: MarkdownRenderer): void {
  md.core.ruler.push('plain-code', ({ tokens }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      if (token.type === 'code_inline' && token.content.includes('{{')) token.attrSet('v-pre', '');
    }
  });
}
