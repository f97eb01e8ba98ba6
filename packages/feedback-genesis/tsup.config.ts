import { library } from '../../tools/build/library';

export default library({
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD build, which no bundler can follow, so its ESM build is inlined.
    options.mainFields = ['module', 'main'];
  },
});
