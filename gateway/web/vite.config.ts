import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Writes FILE.gz beside each file, so that the gateway never compresses while it serves. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }) {
    for (const name of readdirSync(join(dir, "assets")).filter((name) => !name.endsWith(".woff2"))) {
      const path = join(dir, "assets", name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
    }
  },
};

export default defineConfig({
  plugins: [precompress],
  build: {
    outDir: "../greenroom_gateway/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    // The first versions with light-dark() in CSS.
    target: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
  },
});
