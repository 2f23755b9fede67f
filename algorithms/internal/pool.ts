/** Gives items places that stay fixed, so that a typed array can refer to them. */
export class Pool<T> {
  readonly items: T[] = [];
  #free: number[] | undefined;

  /** Stores `item`, and returns its place in `items`. */
  add(item: T): number {
    const place = this.#free?.pop() ?? this.items.length;
    this.items[place] = item;
    return place;
  }

  /** Lets a later item take `place`. */
  release(place: number): void {
    (this.#free ??= []).push(place);
  }
}
