export { examplePages as default } from '../.vitepress/examples.ts';
