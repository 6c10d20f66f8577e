/** A set of field names, in the order in which the search first saw them. */
export interface Shape {
  readonly id: number;
  readonly names: readonly string[];
}

/** One order of field names, in a trie of all the orders seen. */
export class ShapeTrieNode {
  /** The last of the names. */
  readonly name: string;
  shape: Shape | undefined = undefined;
  /** The shape's id if this is the order of its `names`, and otherwise -1. */
  orderedShapeId = -1;
  /** The children that were added first and second, which are found without a hash lookup. */
  firstChild: ShapeTrieNode = this;
  secondChild: ShapeTrieNode = this;
  readonly #children = new Map<string, ShapeTrieNode>();

  constructor(name: string) {
    this.name = name;
  }

  findChild(name: string): ShapeTrieNode | undefined {
    const { firstChild, secondChild } = this;
    if (firstChild.name === name && firstChild !== this) return firstChild;
    return secondChild.name === name && secondChild !== this
      ? secondChild
      : this.#children.get(name);
  }

  addChild(name: string): ShapeTrieNode {
    const child = new ShapeTrieNode(name);
    if (this.#children.size === 0) this.firstChild = child;
    if (this.#children.size === 1) this.secondChild = child;
    this.#children.set(name, child);
    return child;
  }
}

/** Objects used as dictionaries have unboundedly many shapes, so only this many names are kept. */
const MAX_NAME_COUNT = 4096;
const MAX_STRING_COUNT = 2 ** 14;
const MAX_STRING_LENGTH = 64;

/**
 * The ids that one search gives to the shapes of objects and to the strings in Sets, so that a key
 * need not contain them. Whether something has an id, and which, never changes.
 */
export class Shapes {
  readonly all: Shape[] = [];
  readonly strings: string[] = [];
  readonly root: ShapeTrieNode = new ShapeTrieNode("");
  readonly #shapesBySortedNames = new Map<string, Shape>();
  readonly #stringIds = new Map<string, number>();
  #remainingNameCount = MAX_NAME_COUNT;

  /** Returns an object's shape, or undefined if it has no id. */
  getShape(object: object): Shape | undefined {
    let node: ShapeTrieNode | undefined = this.root;
    for (const name in object) node = node?.findChild(name);
    return node?.shape ?? this.#register(object);
  }

  /** Returns a string's id, or -1 if it has none. */
  getStringId(text: string): number {
    const id = this.#stringIds.get(text);
    if (id !== undefined) return id;
    if (this.strings.length === MAX_STRING_COUNT || text.length > MAX_STRING_LENGTH) return -1;
    this.#stringIds.set(text, this.strings.length);
    return this.strings.push(text) - 1;
  }

  #register(object: object): Shape | undefined {
    const names: string[] = [];
    for (const name in object) names.push(name);
    const sortedNames = JSON.stringify(names.toSorted());
    const knownShape = this.#shapesBySortedNames.get(sortedNames);
    if (names.length > this.#remainingNameCount) return knownShape;
    this.#remainingNameCount -= names.length;
    const node = names.reduce(
      (parent, name) => parent.findChild(name) ?? parent.addChild(name),
      this.root,
    );
    node.shape = knownShape ?? { id: this.all.length, names };
    if (!knownShape) {
      node.orderedShapeId = this.all.push(node.shape) - 1;
      this.#shapesBySortedNames.set(sortedNames, node.shape);
    }
    return node.shape;
  }
}
