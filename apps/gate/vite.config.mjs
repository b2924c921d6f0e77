import { siteConfig } from '@frontrow/web/vite';
import { VitePWA } from 'vite-plugin-pwa';

export default siteConfig('/gate/', {
  plugins: [
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Frontrow 检票 · Gate',
        short_name: '检票 Gate',
        display: 'standalone',
        background_color: '#0a0b10',
        theme_color: '#0a0b10',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      // A new version waits until the page is closed, so that nothing reloads under someone at a door.
      workbox: { globPatterns: ['**/*.{html,js,css,svg,wasm}'], clientsClaim: true },
    }),
  ],
});
