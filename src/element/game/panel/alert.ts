import { quote } from '../../../core/errors.js';
import { html } from '../../dom.js';

/** Puts a message in its place, where a screen reader will tell it. The empty one clears it. */
export function showAlert(place: HTMLElement, message: string): void {
  if (place.textContent === message) return;
  place.replaceChildren(message && html('p', { role: 'alert', part: 'alert' }, message));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}
