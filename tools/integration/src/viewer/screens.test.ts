// One process and one browser for all of the screens.
import { after } from 'node:test';
import { browser } from './browser';
import './screens/lessons.test';
import './screens/deciding.test';
import './screens/plans.test';
import './screens/long-plan.test';
import './screens/context.test';
import './screens/markup.test';
import './screens/transcripts.test';

after(async () => (await browser).close());
