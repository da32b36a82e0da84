import { byId, say } from '../../shared/dom.js';
import { isLink, readLink, writeLink } from '../model/link.js';

/** The link that the page was opened with, as `{ fragment, setup }`, or null. */
export async function openLink() {
  const fragment = location.hash;
  // Another link is another desk.
  addEventListener('hashchange', () => {
    if (isLink(fragment) || isLink(location.hash)) location.reload();
  });
  if (!isLink(fragment)) return null;
  const { setup, problem } = await readLink(fragment);
  say(byId('bad-link'), problem && `${problem} Your own work is below, as you left it.`);
  byId('guest').hidden = !setup;
  return setup ? { fragment, setup } : null;
}

export function startSharing(desk) {
  const [field, status] = [byId('link'), byId('share-status')];

  function show(link, message) {
    field.value = link;
    field.hidden = link === '';
    say(status, message);
  }

  byId('share').addEventListener('click', async () => {
    const { fragment, problem } = await writeLink(desk.setup());
    if (problem) return show('', problem);
    const { href } = new URL(fragment, location.href);
    show(href, 'Copy this link.');
    field.select();
    try {
      await navigator.clipboard.writeText(href);
      say(status, 'The link is copied.');
    } catch {
      // The browser said no, and the link stands selected.
    }
  });
  byId('keep').addEventListener('click', () => {
    const kept = desk.setup().strategies.filter(desk.setAside);
    const message = 'Kept: find them under “Set aside” in each list of strategies.';
    say(byId('kept'), kept.length > 0 ? message : 'You have these already: they are built in.');
  });
  // A link to the setup as it was would mislead.
  desk.follow(() => show('', ''));
}
