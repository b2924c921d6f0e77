import vue from '@vitejs/plugin-vue';
import { defineConfig, mergeConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

/** The Vite config of a site that the gateway serves under `base`. */
export function siteConfig(base, additions = {}) {
  const shared = defineConfig({
    base,
    plugins: [vue(), compression({ algorithms: ['gzip', 'brotliCompress'], threshold: 1024, logLevel: 'silent' })],
    define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
    // Fans' phones and WeChat's built-in browser lag years behind Vite's default.
    build: { target: ['chrome87', 'safari14'], reportCompressedSize: false },
    server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true } } },
  });
  return mergeConfig(shared, additions);
}
