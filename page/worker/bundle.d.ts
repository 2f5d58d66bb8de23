/** Each file of the bundle, with its subresource-integrity hash. */
declare const FILES: Record<string, string>;
/** A hash of all of them. */
declare const VERSION: string;
