import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { copied, NO_INTS } from "./columns.ts";
import { blankKey, keyColumn, type KeyKind } from "./key_kinds.ts";

/** The slots in a page. It splits as it fills, so the slot past its last entry is still its own. */
export const PAGE = 64;
const PAGE_BITS = 6;
// Loading leaves room in each page, so that the first insertions split nothing.
const LOADED = 56;
const LARGE = 65536;

/**
 * Finds where `probe` belongs among the sorted `keys` in `[from, to)`: before its equals, or after.
 * `from` starts a page, whose unused slots in a typed array hold the greatest value. A lone page
 * may be short.
 */
export interface KeySearch<Probe> {
  search(keys: Float64Array, from: number, to: number, probe: Probe, after: boolean): number;
}

/**
 * The sequence behind the sorted containers: a B+ tree in columns, with a cursor. An entry is a key
 * and, if the tree is `linked`, an integer link. Nothing here checks its arguments.
 *
 * A page is freed when it empties and is never merged, so the height is logarithmic in the number
 * of insertions so far.
 */
export class BTree {
  size = 0;
  // A page is known by its first slot. A slot of an inner page has the last key of a child, the
  // child as its link, and the number of entries under it.
  #keys: Float64Array;
  // A small tree does without the columns that its lone page has no use for.
  #links: Int32Array;
  #counts: Int32Array = NO_INTS;
  // The slot past the last one in use, for each page.
  readonly #ends = [0];
  #freePages: number[] | undefined;
  #root = 0;
  // The cursor: a slot on each level, from the leaf up to the root.
  readonly #path = [0];
  readonly #linked: boolean;
  readonly #kind: KeyKind;
  readonly #blank: number;
  #changes = 0;

  constructor(linked: boolean, kind: KeyKind) {
    this.#linked = linked;
    this.#kind = kind;
    this.#blank = blankKey(kind);
    this.#keys = keyColumn(kind, 8).fill(this.#blank);
    this.#links = linked ? int32s(8) : NO_INTS;
  }

  /** Whether the cursor is on an entry, and not past the last. */
  get onEntry(): boolean {
    const slot = this.#path[0];
    return slot < this.#ends[slot >> PAGE_BITS];
  }

  /** The key at the cursor. */
  get key(): number {
    return this.#keys[this.#path[0]];
  }

  /** The link at the cursor. */
  get link(): number {
    return this.#links[this.#path[0]];
  }

  /** The number of entries before the cursor. */
  rank(): number {
    const path = this.#path, counts = this.#counts;
    let rank = path[0] & PAGE - 1;
    for (let level = 1; level < path.length; level++) {
      const end = path[level];
      for (let slot = end & -PAGE; slot < end; slot++) rank += counts[slot];
    }
    return rank;
  }

  /** Fills an empty tree that is not linked with the first `n` of the sorted `keys`, in O(n). */
  load(keys: ArrayLike<number>, n: number): void {
    const pages = Math.ceil(n / (LOADED - 1)) + 4;
    // The unused end of a large column takes no memory, and spares a copy when the pages split.
    const room = n > LARGE && this.#kind !== "any" ? 3 : 1;
    this.#reserve(n <= LOADED ? n + 1 : room * pages * PAGE);
    this.size = n;
    const ends = this.#ends;
    for (let i = 0; i < n; i += LOADED) {
      const page = i === 0 ? 0 : this.#newPage(), run = Math.min(LOADED, n - i);
      for (let j = 0; j < run; j++) this.#keys[page + j] = keys[i + j];
      ends[page >> PAGE_BITS] += run;
    }
    // The pages of a level are consecutive, from `first` on.
    for (let first = 0, level = 0; ends.length - first > 1; level++) {
      const end = ends.length;
      for (let child = first; child < end; child++) {
        if ((child - first) % LOADED === 0) this.#root = this.#newPage();
        this.#adopt(ends[ends.length - 1]++, child << PAGE_BITS, level);
      }
      first = end;
      this.#path.push(0);
    }
  }

  /** Moves to the first entry that is not before `probe`, or with `after` the first past it. */
  seek<Probe>(order: KeySearch<Probe>, probe: Probe, after: boolean): void {
    const path = this.#path;
    for (let level = path.length - 1, page = this.#root;; page = this.#links[path[level--]]) {
      // A probe past every key goes to the last child.
      const end = this.#ends[page >> PAGE_BITS] - +(level > 0);
      path[level] = order.search(this.#keys, page, end, probe, after);
      if (level === 0) return;
    }
  }

  /** Moves to the entry that has `rank` entries before it. */
  seekRank(rank: number): void {
    const path = this.#path, counts = this.#counts;
    let slot = this.#root;
    for (let level = path.length - 1; level > 0; level--) {
      while (rank >= counts[slot]) rank -= counts[slot++];
      slot = this.#links[path[level] = slot];
    }
    path[0] = slot + rank;
  }

  /** Moves to the last entry. */
  seekLast(): void {
    this.#descendToLast(this.#root, this.#path.length - 1);
  }

  /** Moves back by one entry, and returns whether there was one. */
  stepBack(): boolean {
    const path = this.#path;
    let level = 0;
    while ((path[level] & PAGE - 1) === 0) if (++level === path.length) return false;
    path[level]--;
    if (level > 0) this.#descendToLast(this.#links[path[level]], level - 1);
    return true;
  }

  /** Yields what `read` gives with the cursor on each entry in turn. */
  *scan<T>(read: () => T): IterableIterator<T> {
    const changes = this.#changes;
    for (let rank = 0; rank < this.size;) {
      this.seekRank(rank);
      for (let slot = this.#path[0]; slot < this.#ends[slot >> PAGE_BITS]; slot++, rank++) {
        this.#path[0] = slot;
        yield read();
        if (this.#changes !== changes) refuse("go on iterating", "a key was added or deleted");
      }
    }
  }

  /** Makes the iterations that are under way throw, since another tree has taken over. */
  retire(): void {
    this.#changes++;
  }

  /** Adds an entry before the cursor, which is then lost. */
  insert(key: number, link: number): void {
    const slot = this.#path[0];
    if (this.size + 1 === this.#keys.length) this.#reserve(this.size + 2);
    this.#open(slot, 0);
    this.#keys[slot] = key;
    if (this.#linked) this.#links[slot] = link;
    this.#recount(0, 1);
    if ((this.#ends[slot >> PAGE_BITS] & PAGE - 1) === 0) this.#split();
  }

  /** Removes the entry at the cursor, which is then lost. */
  remove(): void {
    const path = this.#path;
    let level = 0;
    while (this.#close(path[level], level) && level + 1 < path.length) {
      (this.#freePages ??= []).push(path[level++] & -PAGE);
    }
    this.#recount(level, -1);
    // The root of an empty tree serves as its one leaf.
    if (this.size === 0) path.length = 1;
  }

  #descendToLast(page: number, level: number): void {
    for (; level >= 0; level--) {
      const slot = this.#path[level] = this.#ends[page >> PAGE_BITS] - 1;
      if (level > 0) page = this.#links[slot];
    }
  }

  // Tells the cursor's slots above `level` that they have `change` more entries under them.
  #recount(level: number, change: number): void {
    const path = this.#path, keys = this.#keys, ends = this.#ends, counts = this.#counts;
    for (let child = path[level]; ++level < path.length; child = path[level]) {
      counts[path[level]] += change;
      keys[path[level]] = keys[ends[child >> PAGE_BITS] - 1];
    }
    this.size += change;
    this.#changes++;
  }

  // Makes room at `slot`.
  #open(slot: number, level: number): void {
    const end = this.#ends[slot >> PAGE_BITS]++;
    this.#move(slot + 1, slot, end, level);
  }

  // Drops `slot`, and returns whether its page is left empty.
  #close(slot: number, level: number): boolean {
    const end = this.#ends[slot >> PAGE_BITS]--;
    this.#move(slot, slot + 1, end, level);
    this.#keys[end - 1] = this.#blank;
    return (end & PAGE - 1) === 1;
  }

  #move(to: number, from: number, end: number, level: number): void {
    if (from === end) return;
    if (this.#kind === "any") moveItems(this.#keys, to, from, end);
    else this.#keys.copyWithin(to, from, end);
    if (level > 0 || this.#linked) this.#links.copyWithin(to, from, end);
    if (level > 0) this.#counts.copyWithin(to, from, end);
  }

  // Halves the cursor's leaf, and then each page above it that this fills.
  #split(): void {
    const path = this.#path, ends = this.#ends;
    for (let level = 0;; level++) {
      const page = path[level] & -PAGE, middle = page + PAGE / 2;
      if (ends[page >> PAGE_BITS] < page + PAGE) return;
      if (level + 1 === path.length) {
        path.push(this.#root = this.#newPage());
        ends[this.#root >> PAGE_BITS]++;
      }
      const sibling = this.#newPage(), above = path[level + 1];
      this.#move(sibling, middle, page + PAGE, level);
      this.#keys.fill(this.#blank, middle, page + PAGE);
      ends[page >> PAGE_BITS] = middle;
      ends[sibling >> PAGE_BITS] += PAGE / 2;
      this.#open(above, level + 1);
      this.#adopt(above, page, level);
      this.#adopt(above + 1, sibling, level);
    }
  }

  // Makes `slot` stand for `child`, a page on `level`.
  #adopt(slot: number, child: number, level: number): void {
    const end = this.#ends[child >> PAGE_BITS], counts = this.#counts;
    let count = level === 0 ? end - child : 0;
    for (let i = child; level > 0 && i < end; i++) count += counts[i];
    counts[slot] = count;
    this.#keys[slot] = this.#keys[end - 1];
    this.#links[slot] = child;
  }

  #newPage(): number {
    const page = this.#freePages?.pop() ?? this.#ends.length << PAGE_BITS;
    this.#reserve(page + PAGE);
    this.#keys.fill(this.#blank, page, page + PAGE);
    return this.#ends[page >> PAGE_BITS] = page;
  }

  // The columns start shorter than a page, so that a program can keep very many small containers.
  #reserve(slots: number): void {
    if (slots <= this.#keys.length) return;
    const length = slots <= 16 ? 16 : Math.max(slots, PAGE, 2 * this.#keys.length);
    const keys = this.#keys, tall = length > PAGE;
    if (Array.isArray(keys)) { while (keys.length < length) keys.push(this.#blank); }
    else this.#keys = copied(keys, keyColumn(this.#kind, length).fill(this.#blank, 0, PAGE));
    if (tall || this.#linked) this.#links = copied(this.#links, int32s(length));
    if (tall) this.#counts = copied(this.#counts, int32s(length));
  }
}

// A plain array's own `copyWithin` is many times slower.
function moveItems(items: Float64Array, to: number, from: number, end: number): void {
  if (to < from) { for (let i = from; i < end; i++) items[to++] = items[i]; }
  else for (let i = end - 1, shift = to - from; i >= from; i--) items[i + shift] = items[i];
}
