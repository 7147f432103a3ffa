/** The layout loads it as a plain script, since only that build of it is minified. */
declare const htmx: typeof import("htmx.org").default;
