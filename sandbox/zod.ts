import * as z from 'zod';

// zod probes for eval, which the site's content security policy forbids. Import it from here.
z.config({ jitless: true });

export { z };
