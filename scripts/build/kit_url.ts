/** Where the kit is published. Every bundle's first comment gives it, as AtCoder's rules require. */
export const KIT_URL: string | undefined = undefined;
