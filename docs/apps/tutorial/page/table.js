const ATTRIBUTES = ['rolls', 'balance', 'bet'];

/** A step's game, which plays the lesson's rolls or those on which the reader's code went wrong. */
export function createTable(section) {
  const game = section.querySelector('craps-game');
  const caption = section.querySelector('.caption');
  const lesson = Object.fromEntries(ATTRIBUTES.map((name) => [name, game.getAttribute(name)]));
  const lessonCaption = caption.textContent;

  function set(play) {
    for (const name of ATTRIBUTES) {
      if (play[name]) game.setAttribute(name, play[name]);
      else game.removeAttribute(name);
    }
  }

  return {
    showLesson() {
      set(lesson);
      caption.textContent = lessonCaption;
    },
    showFault(play) {
      // An attribute that is given the value that it has does not start afresh.
      set({});
      set({ ...play, rolls: JSON.stringify(play.rolls) });
      caption.textContent = 'The rolls on which your code went wrong, played by the rules.';
      game.scrollIntoView({ block: 'nearest' });
      game.shadowRoot.querySelector('button:not([hidden])')?.focus({ preventScroll: true });
    },
  };
}
