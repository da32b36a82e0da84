import { html, setAttribute, setText } from '../../dom.js';
import { stackOf } from '../felt/chips.js';
import { changeDetector } from '../nodes.js';
import { clear, repeat, undoneAt } from '../play/commands.js';
import { TOOLS, type Hand } from '../play/moves.js';
import type { Scene } from '../scene.js';

export type Command = 'roll' | 'undo' | 'clear' | 'repeat' | 'step' | 'auto' | 'dismiss';

const group = (name: string, ...children: Node[]) => html('div', { class: name }, ...children);

/** The chips and tools, of which one is in hand, and the buttons. */
export class Controls {
  readonly #chips = group('rack');
  readonly #radios = new Map<Hand, HTMLInputElement>();
  readonly #buttons = {
    roll: this.#button('roll', 'Roll'),
    undo: this.#button('undo', 'Undo'),
    clear: this.#button('clear', 'Clear'),
    repeat: this.#button('repeat', 'Repeat'),
    step: this.#button('step', 'Step'),
    auto: this.#button('auto', 'Auto play'),
    dismiss: this.#button('dismiss', 'Dismiss'),
  };
  readonly #isRackNew = changeDetector();
  readonly node = html('div', { class: 'controls', part: 'controls' });

  constructor(
    private readonly pick: (hand: Hand) => void,
    private readonly command: (command: Command) => void,
  ) {
    const { roll, undo, clear, repeat, step, auto, dismiss } = this.#buttons;
    const tools = Object.entries(TOOLS).map(([tool, name]) => this.#radio(tool as Hand, name));
    const hands = html('div', { class: 'hands', role: 'radiogroup', 'aria-label': 'Chip or tool' });
    hands.append(this.#chips, group('tools', ...tools));
    this.node.append(hands, group('throw', roll), group('commands', undo, clear, repeat));
    this.node.append(group('system', step, auto, dismiss));
    dismiss.title = 'Dismiss the strategy, and play by hand';
  }

  draw(scene: Scene): void {
    const { settings, hand, isOver, isAuto } = scene;
    const { chips, money } = settings;
    if (this.#isRackNew(String(chips), money)) {
      this.#chips.replaceChildren(
        ...chips.map((chip) => this.#radio(chip, money.exact(chip), stackOf(chip, settings))),
      );
    }
    for (const [own, radio] of this.#radios) radio.checked = own === hand;

    const buttons = this.#buttons;
    setText(buttons.roll, isOver ? 'Start again' : 'Roll');
    setText(buttons.auto, isAuto ? 'Pause' : 'Auto play');
    for (const button of [buttons.step, buttons.auto, buttons.dismiss]) {
      button.toggleAttribute('hidden', isAuto === null);
    }
    const [[toClear], [toRepeat]] = [clear(scene).actions, repeat(scene).actions];
    setAttribute(buttons.undo, 'aria-disabled', undoneAt(scene) < 0);
    setAttribute(buttons.clear, 'aria-disabled', !toClear);
    setAttribute(buttons.repeat, 'aria-disabled', !toRepeat);
  }

  #button(command: Command, label: string): HTMLButtonElement {
    const button = html('button', { type: 'button', part: command }, label);
    button.addEventListener('click', ({ detail: clicks }) => {
      // A double click is one press, but for Undo, which people mean to press in quick succession.
      if (clicks > 1 && command !== 'undo') return;
      if (command === 'dismiss') this.#buttons.roll.focus({ preventScroll: true });
      this.command(command);
    });
    return button;
  }

  #radio(hand: Hand, name: string, face: Node | string = name): HTMLElement {
    const radio = html('input', { type: 'radio', name: 'hand', 'aria-label': name });
    radio.addEventListener('click', this.pick.bind(null, hand));
    this.#radios.set(hand, radio);
    return html('label', {}, radio, face);
  }
}
