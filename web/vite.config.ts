import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { fonts } from "./fonts.ts";
import { generatedFiles } from "./generated-files.ts";
import { HANDS_FOLDER, handsFolder } from "./hands-folder.ts";
import { licences } from "./licences.ts";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: false },
  worker: {
    format: "es",
    rolldownOptions: {
      output: {
        // The tracker finds its models and their runtime beside itself.
        entryFileNames: ({ name }) =>
          `${name === "tracker-worker" ? HANDS_FOLDER : "assets"}/[name]-[hash].js`,
      },
    },
  },
  preview: { host: "127.0.0.1" },
  plugins: [
    fonts(),
    generatedFiles(),
    handsFolder(),
    licences(),
    VitePWA({
      // The page registers it last, so that filling the cache delays nothing.
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Ihroteka · Ігротека",
        short_name: "Ihroteka",
        description: "Classic games and puzzles that know the best move",
        background_color: "#f8f4ea",
        theme_color: "#f8f4ea",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any" },
          ...[192, 512].flatMap((side) =>
            ["any", "maskable"].map((purpose) => ({
              src: `icon-${side}.png`,
              sizes: `${side}x${side}`,
              type: "image/png",
              purpose,
            })),
          ),
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,json,xz,woff2,svg,png,txt}"],
        // The hand models are fetched only for the camera, and are kept from then on.
        globIgnores: [`${HANDS_FOLDER}/**`],
        runtimeCaching: [
          {
            urlPattern: new RegExp(`/${HANDS_FOLDER}/[^/]+$`),
            handler: "CacheFirst",
            // Room for one release's files, so that an older release's are dropped.
            options: { cacheName: "ihroteka-hands", expiration: { maxEntries: 6 } },
          },
        ],
        // Room for a quick build's module.
        maximumFileSizeToCacheInBytes: 32 << 20,
        inlineWorkboxRuntime: true,
        // A new release takes over only when every tab of the old one is closed, so that a page
        // never meets a worker of another release.
        clientsClaim: true,
        skipWaiting: false,
      },
    }),
  ],
});
