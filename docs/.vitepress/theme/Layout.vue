<script setup lang="ts">
import { useData } from 'vitepress';
import { computed } from 'vue';
import { LINKS } from '../../apps/shared/links.ts';
import Manual from './Manual.vue';

const { page } = useData();
const isFront = computed(() => page.value.relativePath === 'index.md');
const current = computed(() => (isFront.value ? 'simcraps' : 'Manual'));
</script>

<template>
  <!-- The router leaves the links of `vp-raw` to the browser, as it does not know the apps. -->
  <nav class="site vp-raw" aria-label="Site">
    <a
      v-for="{ text, to } in LINKS"
      :key="to"
      :href="`./${to}`"
      :aria-current="text === current ? 'page' : undefined"
      v-text="text"
    />
  </nav>
  <main v-if="isFront" class="front"><Content /></main>
  <Manual v-else />
  <footer>
    <p>The engine, its command and its elements are one package, under the MIT licence.</p>
  </footer>
</template>
