import { html, setAttribute, setText } from '../../dom.js';
import { stackOf } from '../felt/chips.js';
import { commandsFor } from '../play/commands.js';
import { TOOLS, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';

const COMMANDS = {
  roll: 'Roll',
  step: 'Step',
  auto: 'Auto play',
  undo: 'Undo',
  clear: 'Clear',
  repeat: 'Repeat',
};

export type Command = keyof typeof COMMANDS;

/** The chips and tools, of which one is in hand, and the buttons. */
export class Controls {
  readonly #chips = html('div', { class: 'rack' });
  readonly #radios = new Map<Hand, HTMLInputElement>();
  readonly #buttons = new Map<Command, HTMLButtonElement>();
  readonly node: HTMLElement;
  #drawn = '';

  constructor(
    private readonly pick: (hand: Hand) => void,
    command: (command: Command) => void,
  ) {
    const buttons = (name: string, ...commands: Command[]) => {
      const all = commands.map((one) => {
        const button = html('button', { type: 'button', part: one }, COMMANDS[one]);
        button.addEventListener('click', command.bind(null, one));
        this.#buttons.set(one, button);
        return button;
      });
      return html('div', { class: name }, ...all);
    };
    const tools = Object.entries(TOOLS).map(([tool, name]) =>
      this.#radio(tool as Hand, name, name),
    );
    const hands = html(
      'div',
      { class: 'hands', role: 'radiogroup', 'aria-label': 'Chip or tool' },
      this.#chips,
      html('div', { class: 'tools' }, ...tools),
    );
    this.node = html(
      'div',
      { class: 'controls', part: 'controls' },
      hands,
      buttons('throw', 'roll'),
      buttons('commands', 'undo', 'clear', 'repeat'),
      buttons('system', 'step', 'auto'),
    );
  }

  draw(scene: Scene): void {
    const { settings, hand, isOver, isAuto } = scene;
    const { chips, money } = settings;
    const key = String(chips.map(money.exact));
    if (key !== this.#drawn) {
      this.#drawn = key;
      this.#chips.replaceChildren(
        ...chips.map((chip) => this.#radio(chip, money.exact(chip), stackOf(chip, settings))),
      );
    }
    for (const [own, radio] of this.#radios) radio.checked = own === hand;
    const commands = commandsFor(scene);
    for (const [command, button] of this.#buttons) {
      if (command === 'roll') setText(button, isOver ? 'Start again' : COMMANDS.roll);
      if (command === 'auto') setText(button, isAuto ? 'Pause' : COMMANDS.auto);
      if (command === 'auto' || command === 'step') button.hidden = isAuto === null;
      else if (command !== 'roll') {
        const [first] = commands[command];
        setAttribute(button, 'aria-disabled', !first);
      }
    }
  }

  #radio(hand: Hand, name: string, face: Node | string): HTMLElement {
    const radio = html('input', { type: 'radio', name: 'hand', 'aria-label': name });
    radio.addEventListener('click', this.pick.bind(null, hand));
    this.#radios.set(hand, radio);
    return html('label', {}, radio, face);
  }
}
