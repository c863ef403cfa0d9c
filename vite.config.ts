import { defineConfig } from 'vite';

export default defineConfig({
  root: `${import.meta.dirname}/client/web`,
  // Relative, so that the page's <base> decides under which path it is served.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
