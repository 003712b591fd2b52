# What to draw from. Every `any` names a group of this pack, so the items of other packs never come up.

tables:
  5e-gear:
    name: Mundane gear
    hidden: false
    entries:
      - {range: 1-10, any: {group: 5e-supplies}}
      - {range: 11-14, any: {group: 5e-weapons}}
      - {range: 15-17, any: {group: 5e-tools}}
      - {range: 18-19, any: {group: 5e-armor}}
      - {range: 20, any: {group: 5e-costly-gear}}

  5e-potion-common:
    name: Common potion
    hidden: false
    entries:
      - {range: 1-2, item: 5e-potion-of-healing}
      - {range: 3-6, any: {group: 5e-potions, rarity: common}}
  5e-scroll-common:
    name: Common spell scroll
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-scrolls, rarity: common}}
  5e-consumable-common:
    name: Common consumable
    hidden: false
    entries:
      - {range: 1-6, table: 5e-potion-common}
      - {range: 7-9, table: 5e-scroll-common}
      - {range: 10, any: {group: 5e-one-use, rarity: common}}

  5e-potion-uncommon:
    name: Uncommon potion
    hidden: false
    entries:
      - {range: 1-2, item: 5e-potion-of-healing-greater}
      - {range: 3-6, any: {group: 5e-potions, rarity: uncommon}}
  5e-scroll-uncommon:
    name: Uncommon spell scroll
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-scrolls, rarity: uncommon}}
  5e-consumable-uncommon:
    name: Uncommon consumable
    hidden: false
    entries:
      - {range: 1-6, table: 5e-potion-uncommon}
      - {range: 7-9, table: 5e-scroll-uncommon}
      - {range: 10, any: {group: 5e-one-use, rarity: uncommon}}
  5e-magic-uncommon:
    name: Uncommon magic item
    hidden: false
    entries:
      - {range: 1-3, any: {group: 5e-arms, rarity: uncommon}}
      - {range: 4-5, any: {group: 5e-implements, rarity: uncommon}}
      - {range: 6-10, any: {group: 5e-wonders, rarity: uncommon}}

  5e-potion-rare:
    name: Rare potion
    hidden: false
    entries:
      - {range: 1-2, item: 5e-potion-of-healing-superior}
      - {range: 3-6, any: {group: 5e-potions, rarity: rare}}
  5e-scroll-rare:
    name: Rare spell scroll
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-scrolls, rarity: rare}}
  5e-consumable-rare:
    name: Rare consumable
    hidden: false
    entries:
      - {range: 1-6, table: 5e-potion-rare}
      - {range: 7-9, table: 5e-scroll-rare}
      - {range: 10, any: {group: 5e-one-use, rarity: rare}}
  5e-magic-rare:
    name: Rare magic item
    hidden: false
    entries:
      - {range: 1-3, any: {group: 5e-arms, rarity: rare}}
      - {range: 4-5, any: {group: 5e-implements, rarity: rare}}
      - {range: 6-10, any: {group: 5e-wonders, rarity: rare}}

  5e-potion-very-rare:
    name: Very rare potion
    hidden: false
    entries:
      - {range: 1-2, item: 5e-potion-of-healing-supreme}
      - {range: 3-6, any: {group: 5e-potions, rarity: very-rare}}
  5e-scroll-very-rare:
    name: Very rare spell scroll
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-scrolls, rarity: very-rare}}
  5e-consumable-very-rare:
    name: Very rare consumable
    hidden: false
    entries:
      - {range: 1-6, table: 5e-potion-very-rare}
      - {range: 7-9, table: 5e-scroll-very-rare}
      - {range: 10, any: {group: 5e-one-use, rarity: very-rare}}
  5e-magic-very-rare:
    name: Very rare magic item
    hidden: false
    entries:
      - {range: 1-3, any: {group: 5e-arms, rarity: very-rare}}
      - {range: 4-5, any: {group: 5e-implements, rarity: very-rare}}
      - {range: 6-10, any: {group: 5e-wonders, rarity: very-rare}}

  5e-potion-legendary:
    name: Legendary potion
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-potions, rarity: legendary}}
  5e-scroll-legendary:
    name: Legendary spell scroll
    hidden: false
    entries:
      - {weight: 1, any: {group: 5e-scrolls, rarity: legendary}}
  5e-consumable-legendary:
    name: Legendary consumable
    hidden: false
    entries:
      - {range: 1-6, table: 5e-potion-legendary}
      - {range: 7-9, table: 5e-scroll-legendary}
      - {range: 10, any: {group: 5e-one-use, rarity: legendary}}
  5e-magic-legendary:
    name: Legendary magic item
    hidden: false
    entries:
      - {range: 1-3, any: {group: 5e-arms, rarity: legendary}}
      - {range: 4-5, any: {group: 5e-implements, rarity: legendary}}
      - {range: 6-10, any: {group: 5e-wonders, rarity: legendary}}
