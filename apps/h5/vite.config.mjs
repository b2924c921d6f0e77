import { siteConfig } from '@frontrow/web/vite';
import { VantResolver } from '@vant/auto-import-resolver';
import { fileURLToPath } from 'node:url';
import components from 'unplugin-vue-components/vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Vant's icon font is inlined, with a CDN as its fallback. The site loads nothing from elsewhere. */
const dropFontCdn = {
  postcssPlugin: 'drop-font-cdn',
  Declaration: { src: (source) => void (source.value = source.value.replace(/,\s*url\([^)]*alicdn.*/s, '')) },
};

export default siteConfig('/', {
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  css: { postcss: { plugins: [dropFontCdn] } },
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
