<template>
  <ul class="ways vp-raw">
    <li class="card">
      <svg viewBox="0 0 200 80" aria-hidden="true">
        <defs>
          <g id="chip">
            <circle r="19" />
            <circle
              r="16.5"
              fill="none"
              stroke="#fff"
              stroke-width="5"
              pathLength="24"
              stroke-dasharray="1 3"
            />
            <circle r="10" fill="none" stroke="#fff" />
          </g>
        </defs>
        <use href="#chip" x="56" y="44" fill="#221c2e" />
        <use href="#chip" x="82" y="36" fill="#2a55a8" />
        <image href="../../apps/shared/icon.svg" x="108" y="14" width="52" height="52" />
      </svg>
      <h3><a href="play/">Play at the table</a></h3>
      <p>The whole casino layout, with a dealer who explains every roll.</p>
    </li>
    <li class="card">
      <svg viewBox="0 0 200 80" aria-hidden="true">
        <path class="chalk" d="M28 16h144v48H28zM76 16v48M124 16v48" />
        <text x="52" y="49">5</text>
        <text x="148" y="49">8</text>
        <use href="#chip" x="100" y="40" fill="#c9312b" />
      </svg>
      <h3><a href="learn/">Learn the bets</a></h3>
      <p>Short lessons, from free odds to why the middle is dear.</p>
    </li>
    <li class="card">
      <svg viewBox="0 0 200 80" aria-hidden="true">
        <path class="chalk" stroke-dasharray="3 5" d="M24 38h152" />
        <path class="chalk bold" d="m24 38 16 8 14-4 18 12 16-6 20 12 18-6 22 10 28 2" />
        <path class="chalk bold gold" d="m24 38 16-12 14 6 18-18 16 12 20-8 18 22 22-8 28 18" />
      </svg>
      <h3><a href="lab/">Test a strategy</a></h3>
      <p>Its exact worth, and thousands of sessions against its rivals.</p>
    </li>
    <li class="card">
      <svg viewBox="0 0 200 80" aria-hidden="true">
        <text class="source" x="100" y="46">if (total === 7)</text>
      </svg>
      <h3><a href="tutorial/">Program the game</a></h3>
      <p>Write it in JavaScript, with each step checked as you go.</p>
    </li>
  </ul>
</template>
