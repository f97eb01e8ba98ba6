import * as z from 'zod';

// A hook uses each schema once, so compiling a parser for it costs more than it saves.
// zod reads this when a schema is made: it must be imported before any of them.
z.config({ jitless: true });
