import { siteConfig } from '@frontrow/web/vite';
import { VantResolver } from '@vant/auto-import-resolver';
import { fileURLToPath } from 'node:url';
import components from 'unplugin-vue-components/vite';
import { VitePWA } from 'vite-plugin-pwa';

export default siteConfig('/', {
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  plugins: [
    // A <van-…> tag brings its code and style into the page that uses it, and no other.
    components({ resolvers: [VantResolver()], dirs: [], dts: false }),
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        navigateFallbackDenylist: [/^\/(api|admin|gate|sandbox)\b/],
        clientsClaim: true,
      },
    }),
  ],
});
