import type { Theme } from 'vitepress';
import 'vitepress/theme-without-fonts';
import '../../apps/shared/site.css';
import './front.css';
import './manual.css';
import KeptGame from './KeptGame.vue';
import Layout from './Layout.vue';
import TheApps from './TheApps.vue';

export default {
  Layout,
  enhanceApp({ app }) {
    app.component('KeptGame', KeptGame).component('TheApps', TheApps);
  },
} satisfies Theme;
