import type { MarkdownRenderer } from 'vitepress';

const TAGS = ['craps-game', 'craps-table'];
const scriptOf = (tag: string) => `${tag}.global.js`;

export const ELEMENT_SCRIPTS = TAGS.map(scriptOf);

/** Gives a sample the site's colours, and keeps its frame as tall as it is. */
const HEAD = `<!doctype html><html lang="en"><title>A live sample</title>
<style>
  :root { color-scheme: light dark; font-family: system-ui, sans-serif; overflow-y: hidden }
  body { margin: 1px }
</style>
<script>
  new ResizeObserver(() => requestAnimationFrame(() => {
    frameElement.style.height = document.documentElement.offsetHeight + 'px';
  })).observe(document.documentElement);
</script>`;

/** Runs each `html` block with an element under its code. A block is a whole page, so it gets a frame. */
export function liveBlocks(md: MarkdownRenderer): void {
  md.core.ruler.push('live-blocks', (state) => {
    let count = 0;
    state.tokens = state.tokens.flatMap((token) => {
      const tags = TAGS.filter((tag) => token.content.includes(`<${tag}`));
      if (token.type !== 'fence' || token.info !== 'html' || tags.length === 0) return token;
      const scripts = tags.map((tag) => `<script src="${scriptOf(tag)}"></script>`);
      const sample = token.content.replace(/<script src="[^"]*\.global\.js"><\/script>/g, '');
      const page = md.utils.escapeHtml([HEAD, ...scripts, '<body>', sample].join(''));
      const frame = new state.Token('html_block', '', 0);
      frame.content = `<iframe class="live" title="Live sample ${++count}" srcdoc="${page}"></iframe>`;
      return [token, frame];
    });
  });
}
