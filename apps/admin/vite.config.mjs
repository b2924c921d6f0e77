import { siteConfig } from '@frontrow/web/vite';
import { fileURLToPath } from 'node:url';

export default siteConfig('/admin/', {
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // Element Plus is registered whole, so that a screen needs no imports to use it.
  build: { chunkSizeWarningLimit: 1500 },
});
