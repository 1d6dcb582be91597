// The cards picked for a set or a bark. What may go together comes from the server's options.

function optionsIn(block) {
  return block.options ?? (block.children ?? []).flatMap(optionsIn);
}

export class Selection {
  #cards = [];
  #options = [];

  // A wrong answer or an opened dialog leaves the same options, and the selection with them.
  offer(body) {
    const options = optionsIn(body);
    if (JSON.stringify(options) !== JSON.stringify(this.#options)) this.#cards = [];
    this.#options = options;
  }

  has(card) {
    return this.#cards.includes(card);
  }

  is(cards) {
    return cards.length === this.#cards.length && cards.every((card) => this.has(card));
  }

  // A card that does not go with the earlier picks replaces them, the oldest first.
  toggle(card) {
    const cards = this.has(card) ? this.#cards.filter((c) => c !== card) : [...this.#cards, card];
    const fits = (option) => cards.every((each) => option.cards.includes(each));
    while (cards.length && !this.#options.some(fits)) cards.shift();
    this.#cards = cards;
  }
}
