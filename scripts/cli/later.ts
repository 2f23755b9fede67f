/**
 * Imports a module only now. Deno reads every literal `import()`, and all that it leads to, at each
 * start, which would add tens of milliseconds to a run that needs none of it.
 */
export function importLater<Module>(meta: ImportMeta, path: string): Promise<Module> {
  return import(meta.resolve(path));
}
