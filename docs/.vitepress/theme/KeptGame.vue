<script setup lang="ts">
import type { CrapsGameElement } from 'simcraps/element';
import { onBeforeUnmount, onMounted, reactive, ref } from 'vue';
import { keepSession, type Notices } from './keep-session.ts';

const game = ref<CrapsGameElement>();
const notices = reactive<Notices>({});
const leaving = new AbortController();

onMounted(async () => {
  await customElements.whenDefined('craps-game');
  if (game.value) keepSession(game.value, notices, leaving.signal);
});
onBeforeUnmount(() => leaving.abort());
</script>

<template>
  <div id="game">
    <p v-if="notices.damaged" class="verdict" role="alert">
      Your stored session was damaged, so this is another.
      <a :href="notices.damaged" download="damaged-session.json">Download the damaged one</a>.
    </p>
    <p v-if="notices.isUnkept" class="verdict" role="alert">
      This browser's storage is off or full, so this session will not outlast a reload.
    </p>
    <craps-game ref="game" />
  </div>
</template>
