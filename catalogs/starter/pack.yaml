pack:
  name: {en: Starter pack, fr: Pack de départ}
  order: 0

# The built-in coins, written out so that they stay when a later pack adds coins of its own.
currencies:
  cp: {name: {en: cp, fr: pc}, value: 1}
  sp: {name: {en: sp, fr: pa}, value: 10}
  ep: {name: {en: ep, fr: pe}, value: 50}
  gp: {name: {en: gp, fr: po}, value: 100, default: true}
  pp: {name: {en: pp, fr: pp}, value: 1000}

rarities:
  common: {name: {en: Common, fr: Commun}, weight: 60, color: "#9d9d9d"}
  uncommon: {name: {en: Uncommon, fr: Peu commun}, weight: 25, color: "#3fae5a"}
  rare: {name: {en: Rare, fr: Rare}, weight: 10, color: "#3b82f6"}
  very-rare: {name: {en: Very rare, fr: Très rare}, weight: 4, color: "#a855f7"}
  legendary: {name: {en: Legendary, fr: Légendaire}, weight: 1, color: "#f59e0b"}
