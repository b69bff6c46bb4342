// node bundle.mjs PACKAGES JSBEEB OUT: bundles the front end into OUT, and prints what it made and from what.
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [packages, jsbeeb, outdir] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));
const modules = join(packages, "node_modules");
const { build } = createRequire(join(modules, "any.js"))("esbuild");

const places = {
    name: "places",
    setup({ onResolve, resolve: find }) {
        onResolve({ filter: /\/jsbeeb\.mjs$/ }, () => ({ path: join(here, "jsbeeb", "parts.mjs") }));
        onResolve({ filter: /^jsbeeb\// }, ({ path }) => ({ path: join(jsbeeb, "src", basename(path)) }));
        onResolve({ filter: /^\.\/utils\.js$/ }, ({ importer }) =>
            importer.startsWith(jsbeeb) ? { path: join(here, "jsbeeb", "utils.mjs") } : undefined,
        );
        // Packages come from the checked copy in the cache, whatever node_modules lie near this file.
        onResolve({ filter: /^[@a-z]/ }, ({ path, kind, resolveDir }) =>
            resolveDir.startsWith(packages) ? undefined : find(path, { kind, resolveDir: packages }),
        );
    },
};

const inputs = {};
const entries = {};

async function bundle(name, entry, options) {
    const { metafile } = await build({
        absWorkingDir: here,
        entryPoints: { [name]: entry },
        outdir,
        entryNames: "[name]-[hash]",
        bundle: true,
        minify: true,
        format: "esm",
        target: "es2022",
        jsx: "automatic",
        jsxImportSource: "preact",
        loader: { ".woff2": "dataurl" },
        external: ["fs", "path", "ws", "node:*"], // Asked for only under Node.
        plugins: [places],
        metafile: true,
        logLevel: "error",
        ...options,
    });
    inputs[name] = Object.keys(metafile.inputs).map((input) => resolve(here, input));
    entries[name] = Object.keys(metafile.outputs)
        .map((output) => basename(output))
        .find((output) => output.startsWith(`${name}-`));
}

// jsbeeb chatters on the console.
const page = { inject: [join(here, "jsbeeb", "globals.mjs")], pure: ["console.log"] };
await bundle("play", "main.tsx", { ...page, define: { WITH_WORKSHOP: "true" }, splitting: true });
await bundle("offline", "main.tsx", { ...page, define: { WITH_WORKSHOP: "false" } });
await bundle("worker", "workshop/python/worker.ts");
await bundle("style", "styles/site.css");
process.stdout.write(JSON.stringify({ entries, inputs }));
