import { dirname } from "node:path";
import type { Paint } from "../cli/colour.ts";
import { didYouMean } from "../cli/suggestions.ts";
import { UserError } from "../cli/user_error.ts";
import { type Documented, type Entry, innerEntries, publicEntries } from "./entries.ts";

/** A member of a class or an interface, and the name of the one that declares it. */
interface Member extends Documented {
  readonly owner: string;
}

/** The documentation of all that a solver can import. */
export class Manual {
  private constructor(
    readonly entries: readonly Entry[],
    private readonly inner: readonly Entry[],
  ) {}

  static async load(): Promise<Manual> {
    return new Manual(...await Promise.all([publicEntries(), innerEntries()]));
  }

  /** The public members of `entry`: its own, then those that it inherits and does not replace. */
  membersOf({ name, file, members, bases }: Entry): Member[] {
    const inherited = bases.flatMap((base) => {
      const namesakes = this.inner.filter((entry) => entry.name === base);
      const found = namesakes.find((entry) => dirname(entry.file) === dirname(file)) ??
        namesakes[0];
      return found ? this.membersOf(found) : [];
    });
    return [
      ...members.map((member) => ({ ...member, owner: name })),
      ...inherited.filter((member) => !members.some((own) => own.name === member.name)),
    ];
  }

  /** Every name, and every `Class.member`. */
  names(): string[] {
    const members = this.entries.flatMap((entry) =>
      this.membersOf(entry).map(({ name }) => `${entry.name}.${name}`)
    );
    return [...new Set([...this.entries.map(({ name }) => name), ...members])];
  }

  /** The names that are exported, by subject. */
  index(paint: Paint): string {
    const subjects = Map.groupBy(this.entries, ({ file }) => file.split("/").at(-2)!);
    return [...subjects].sort(([a], [b]) => a < b ? -1 : 1).map(([subject, entries]) => {
      const names = [...new Set(entries.map(({ name }) => name))].sort().join(" ");
      return `${paint("bold", subject)}\n${names.replace(/(.{1,96})(?: |$)/g, "  $1\n")}`;
    }).join("\n").trimEnd();
  }

  /** The page of an export, of a `Class.member`, or of each member that has this name. */
  page(typed: string, paint: Paint): string {
    const all = this.names(), wanted = typed.replace(/\.prototype\.|#/, ".").replace(/\(\)$/, "");
    const found = [
      all.filter((name) => name === wanted),
      all.filter((name) => name.endsWith(`.${wanted}`)),
      all.filter((name) => name.toLowerCase() === wanted.toLowerCase()),
    ].find((names) => names.length);
    if (!found) {
      const advice = didYouMean(wanted, all, ". cpkit doc lists the names");
      throw new UserError(`Cannot show ${typed}: the kit exports no such name${advice}`);
    }
    return found.map((name) => this.#linesOf(name, paint).join("\n").trimEnd()).join("\n\n")
      .replace(/\n{3,}/g, "\n\n");
  }

  #linesOf(fullName: string, paint: Paint): string[] {
    const [, name, part] = /^([^.]+)\.?(.*)/.exec(fullName)!;
    const shown = ({ lines: [signature, ...comment] }: Documented): string[] => [
      paint("cyan", signature),
      ...comment,
    ];
    const entries = this.entries.filter((entry) => entry.name === name);
    const members = entries.flatMap((entry) => this.membersOf(entry));
    if (part) {
      return [paint("bold", fullName), ...members.filter((m) => m.name === part).flatMap(shown)];
    }
    return [
      ...entries.flatMap(shown),
      ...[...Map.groupBy(members, ({ owner }) => owner)].flatMap(([owner, group]) => [
        ...owner === name ? [] : ["", ...this.#heading(owner, paint)],
        ...group.flatMap(shown),
      ]),
      "",
      paint("dim", `Defined in ${entries[0].file}`),
    ];
  }

  // A base that is not exported has no page, and its comment may be where the rules are stated.
  #heading(base: string, paint: Paint): string[] {
    const isNamed = ({ name }: Entry): boolean => name === base;
    const comment = this.entries.some(isNamed) ? [] : this.inner.find(isNamed)!.lines.slice(1);
    return [paint("bold", `Inherited from ${base}`), ...comment];
  }
}
