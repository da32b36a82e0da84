// For ESLint, which cannot see into a component as vue-tsc does.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
