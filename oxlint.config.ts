import { defineConfig, type OxlintConfig, type OxlintOverride } from "oxlint";

interface PackageRule {
  /** The workspace entry points that the package may import. `core-search` includes `/internal`. */
  readonly imports: readonly string[];
  readonly layers?: readonly LayerRule[];
}

/** Private subdirectories, each of which may import only from earlier ones. */
interface LayerRule {
  /** Their parent directory, relative to the package. They may not import the files directly in it. */
  readonly parent?: string;
  /** Lowest first. */
  readonly order: string;
}

const PACKAGES: Readonly<Record<string, PackageRule>> = {
  "core-search": {
    imports: [],
    layers: [
      { order: "model runtime encoding storage expansion strategies paths tables checking" },
    ],
  },
  trace: {
    imports: ["core-search"],
    layers: [
      { order: "format values recording replay verification export" },
      { parent: "node", order: "io resume" },
    ],
  },
  "external-search": {
    imports: [
      "core-search",
      "core-search/node",
      "core-search/partitioned",
      "trace",
      "trace/internal",
    ],
    layers: [{ order: "keys directory coordinator" }],
  },
  cluster: {
    imports: [
      "core-search",
      "core-search/node",
      "core-search/partitioned",
      "external-search",
      "external-search/internal",
    ],
    layers: [{ order: "redis jobs coordinator worker" }],
  },
  "puzzle-kit": {
    imports: ["core-search"],
    layers: [{ order: "parsing validation solving testing" }],
  },
  "puzzles-*": { imports: ["core-search", "puzzle-kit", "puzzle-kit/node", "puzzle-kit/testing"] },
  "puzzle-registry": { imports: ["puzzle-kit", "puzzles-*", "puzzles-*/node"] },
  viewer: {
    imports: ["core-search", "puzzle-kit", "puzzle-registry", "trace"],
    layers: [{ parent: "page", order: "model text loading worker hooks pictures panels screens" }],
  },
  cli: {
    imports: ["*", "*/*"],
    layers: [{ order: "input output jobs batch tables traces commands" }],
  },
};

const TEST_FILES = ["**/*_test.ts", "**/test_support/**"];
/** A relative specifier's meaning depends on the importer's depth, so each depth has its own override. */
const LAYER_FILE_GLOBS = ["*", "*/*", "*/*/*"];

type ImportPattern = { message: string } & ({ group: string[] } | { regex: string });

function restrictImports(glob: string, patterns: ImportPattern[]): OxlintOverride {
  return { files: [glob], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function createPackagePatterns(imports: readonly string[]): ImportPattern[] {
  const entryPoints = imports.includes("core-search")
    ? [...imports, "core-search/internal"]
    : imports;
  const directories = ["packages", "tools", "e2e", ...Object.keys(PACKAGES)];
  return [
    {
      group: ["@breadthwise/**", ...entryPoints.map((name) => `!@breadthwise/${name}`)],
      message: "PACKAGES in oxlint.config.ts does not allow this package to import that one.",
    },
    {
      regex: `^(\\.\\./)+(${directories.join("|").replaceAll("*", "[^/]+")})/`,
      message: "Import another package by its name.",
    },
  ];
}

function createLayerOverrides(
  packageName: string,
  packagePatterns: ImportPattern[],
  { parent, order }: LayerRule,
): OxlintOverride[] {
  const parentPath = ["packages", packageName, ...(parent ? [parent] : [])].join("/");
  const layers = order.split(" ");
  return layers.flatMap((layer, layerIndex) =>
    LAYER_FILE_GLOBS.map((fileGlob, depth) => {
      const toParent = `^(\\./)?(\\.\\./){${depth + 1}}`;
      // A package's `node` directory is above all of its portable layers.
      const higherLayers = [...layers.slice(layerIndex + 1), "node"];
      const patterns = [
        {
          regex: `${toParent}(${higherLayers.join("|")})/`,
          message: `A directory imports only from earlier ones in: ${layers.join(", ")}.`,
        },
        {
          regex: `${toParent}[^/]+$`,
          message: `A private directory may not import a file directly in ${parentPath}.`,
        },
      ];
      return {
        ...restrictImports(`${parentPath}/${layer}/${fileGlob}`, [...packagePatterns, ...patterns]),
        excludeFiles: TEST_FILES,
      };
    }),
  );
}

// A later override replaces the rule's options, so each layer repeats its package's patterns.
const importOverrides = Object.entries(PACKAGES).flatMap(([name, { imports, layers = [] }]) => {
  const patterns = createPackagePatterns(imports);
  return [
    restrictImports(`packages/${name}/**`, patterns),
    ...layers.flatMap((rule) => createLayerOverrides(name, patterns, rule)),
  ];
});

const config: OxlintConfig = defineConfig({
  plugins: ["typescript", "import", "oxc", "unicorn"],
  categories: { correctness: "error" },
  rules: {
    "import/no-cycle": ["error", { ignoreTypes: false }],
    "typescript/no-explicit-any": "error",
    "typescript/unbound-method": "off",
    eqeqeq: "error",
    "prefer-const": "error",
    "unicorn/no-new-array": "off",
  },
  ignorePatterns: ["dist"],
  overrides: [
    {
      files: ["packages/**"],
      excludeFiles: [
        "packages/cli/**",
        "packages/cluster/**",
        "packages/external-search/**",
        "**/node.ts",
        "**/node/**",
        ...TEST_FILES,
      ],
      rules: {
        "import/no-nodejs-modules": "error",
        "no-restricted-globals": ["error", "process", "Buffer"],
      },
    },
    // A package that is missing from PACKAGES may import no other.
    restrictImports("packages/**", createPackagePatterns([])),
    ...importOverrides,
  ],
});

export default config;
