/** A path under the site's base, as in `href('labs/')`. */
export const href = (path = ''): string => `${import.meta.env.BASE_URL}${path.replace(/^\//, '')}`;

/** The address of a lesson section that is written as `slug#section`. */
export const lessonHref = (section: string): string => href(`learn/${section.replace(/(#|$)/, '/$1')}`);

/** Where live mode sends requests: the Claude API, or the gateway named at build. */
export const apiUrl: string = import.meta.env.TOOLWRIGHT_API_URL;

/** The issue tracker that "Report a problem" opens, when the build names one. */
export const issuesUrl: string = import.meta.env.TOOLWRIGHT_ISSUES_URL;
