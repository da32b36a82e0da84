// The components are templates with no logic to speak of, and tsc does not read them.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
