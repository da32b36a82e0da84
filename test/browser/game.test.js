// The tests of <craps-game> run as one file, so that they share their browsers and pages.
import './game/actors.js';
import './game/attributes.js';
import './game/controls.js';
import './game/hydration.js';
import './game/limits.js';
import './game/loading.js';
import './game/page.js';
import './game/react.js';
import './game/rolls.js';
import './game/scene.js';
