import { privateLibrary } from '../../tools/build/library';

export default privateLibrary();
