import { privateLibrary } from '../../tools/build/library';
import { buildPage } from '../../tools/build/page';

export default { ...privateLibrary(), onSuccess: () => buildPage('dist') };
