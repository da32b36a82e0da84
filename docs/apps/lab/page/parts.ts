import { html } from 'lit-html';
import { letterOf } from '../model/setup.ts';

export const badge = (at: number) => html`<span class="badge">${letterOf(at)}</span>`;

export const note = (text: unknown) => html`<p class="note">${text}</p>`;

/** It stays in the page while it is empty, for a screen reader to hear what is put in it. */
export const notice = (id: string, role: 'alert' | 'status', text: unknown) =>
  html`<p id=${id} class="notice" role=${role}>${text || ''}</p>`;

export const button = (label: unknown, press: (event: Event) => unknown) =>
  html`<button type="button" @click=${press}>${label}</button>`;

/** What the field that sent an event holds. */
export const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

export const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

/** Scrolls a section into view, and moves the focus to its heading. */
export function goTo(id: string): void {
  focus(`#${id} > :first-child`);
  document.getElementById(id)?.scrollIntoView();
}
