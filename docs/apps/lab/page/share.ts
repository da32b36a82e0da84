import { html } from 'lit-html';
import { find } from '../../shared/find.ts';
import { isWork } from '../model/entry.ts';
import { writeLink } from '../model/link.ts';
import type { Setup } from '../model/setup.ts';
import { button } from './parts.ts';
import { desk, state, update } from './state.ts';

async function share(): Promise<void> {
  const setup = desk.setup();
  const { fragment, problem } = await writeLink(setup);
  const href = fragment && new URL(fragment, location.href).href;
  const say = (message: string) => {
    update({ share: { of: JSON.stringify(setup), href, message } });
  };
  say(problem ?? 'Copy this link.');
  if (!href) return;
  find('#link', HTMLInputElement).select();
  try {
    await navigator.clipboard.writeText(href);
    say('The link is copied.');
  } catch {
    // The browser said no, and the link stands selected.
  }
}

export function shareView(setup: Setup) {
  const { href, message } = state.share?.of === JSON.stringify(setup) ? state.share : {};
  return html`
    <h2 id="share-title">Share</h2>
    <p class="note">
      The link holds the strategies, the session and the dice, so it gives anyone the same results.
      Nothing is sent anywhere.
    </p>
    <div class="actions">
      ${button('Copy a link', share)}<span id="share-status" role="status">${message}</span>
    </div>
    <div class="field">
      <input id="link" aria-label="Link" readonly ?hidden=${!href} .value=${href ?? ''} />
    </div>
  `;
}

/** What stands above a shared link's setup. */
export function guestView({ strategies }: Setup) {
  function keep() {
    strategies.forEach(desk.keep);
    update();
  }
  const isKept = strategies.every(desk.isKept);
  const kept = strategies.some(isWork)
    ? 'Kept: find them under “Set aside”.'
    : 'You have these already: they are built in.';
  return html`
    <div class="notice">
      <b>You are looking at a shared link.</b> Your own work is untouched. A strategy that you edit
      here is kept under “Set aside”, and other changes last as long as this tab.
      <div class="actions">
        <a class="button" href="./">Back to my own work</a>
        <button aria-disabled=${isKept} @click=${keep}>Keep these strategies</button>
        <span id="kept" role="status">${isKept ? kept : ''}</span>
      </div>
    </div>
  `;
}
