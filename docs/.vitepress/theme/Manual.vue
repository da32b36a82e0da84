<script setup lang="ts">
import { useData } from 'vitepress';
import { VPNavBarSearch } from 'vitepress/theme-without-fonts';
import { ref } from 'vue';
import type { Theme } from '../contents.ts';

const { page, theme } = useData<Theme>();
/** Whether a narrow screen shows the contents. A wide one always does. */
const isOpen = ref(false);
</script>

<template>
  <div class="manual">
    <nav class="contents" aria-label="Manual">
      <a class="skip button vp-raw" href="#text">Skip to the text</a>
      <div class="tools">
        <button :aria-expanded="isOpen" @click="isOpen = !isOpen">Contents</button>
        <VPNavBarSearch />
      </div>
      <div class="pages" :class="{ open: isOpen }" @click="isOpen = false">
        <template v-for="(pages, heading) in theme.contents" :key="heading">
          <p>{{ heading }}</p>
          <ul>
            <li v-for="(title, name) in pages" :key="name">
              <a
                :href="`./${name}.html`"
                :aria-current="page.relativePath === `${name}.md` ? 'page' : undefined"
                v-text="title"
              />
            </li>
          </ul>
        </template>
      </div>
    </nav>
    <main id="text" class="vp-doc" tabindex="-1">
      <h1 v-if="page.isNotFound">There is no such page</h1>
      <Content v-else />
    </main>
    <nav v-if="page.headers.length > 0" class="outline" aria-label="On this page">
      <p>On this page</p>
      <ul>
        <li v-for="{ title, link, children } in page.headers" :key="link">
          <a :href="link">{{ title }}</a>
          <ul v-if="children.length > 0">
            <li v-for="child in children" :key="child.link">
              <a :href="child.link">{{ child.title }}</a>
            </li>
          </ul>
        </li>
      </ul>
    </nav>
  </div>
</template>
