import { readFileSync } from 'node:fs';
import type { MarkdownRenderer } from 'vitepress';

/** Turns `<!-- README: ts -->` into the README's first block of that language. */
export function blocksFromReadme(md: MarkdownRenderer): void {
  const readme = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8');
  md.core.ruler.after('normalize', 'blocks-from-readme', (state) => {
    state.src = state.src.replace(/^<!-- README: (\w+) -->$/gm, (_, language: string) => {
      const block = new RegExp(`^\`\`\`${language}\\b[^]*?^\`\`\`$`, 'm').exec(readme);
      if (!block) throw new Error(`README.md has no ${language} block.`);
      return block[0];
    });
  });
}

/** The words after a block's language are for its test. Only `file=NAME` is shown, as a caption. */
export function markedBlocks(md: MarkdownRenderer): void {
  md.core.ruler.push('marked-blocks', (state) => {
    state.tokens = state.tokens.flatMap((token) => {
      if (token.type !== 'fence') return token;
      const file = /\bfile=(\S+)/.exec(token.info)?.[1];
      token.info = token.info.replace(/ .*/, '');
      if (!file) return token;
      const caption = new state.Token('html_block', '', 0);
      caption.content = `<p class="file">${md.utils.escapeHtml(file)}</p>`;
      return [caption, token];
    });
  });
}
