/** A whole number with its thousands marked, and with `noun` in the singular or the plural. */
export function count(n: number, noun?: string): string {
  const digits = `${n}`.replace(/\B(?=(\d{3})+$)/g, ",");
  return noun ? `${digits} ${noun}${n === 1 ? "" : "s"}` : digits;
}
