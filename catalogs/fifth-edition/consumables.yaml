# Magic that is used up. Each is worth half its rarity's price, except spell scrolls.

items:
  5e-ammunition-plus-1: {name: "Ammunition, +1", rarity: uncommon, type: weapon, value: 200 gp}
  5e-ammunition-plus-2: {name: "Ammunition, +2", rarity: rare, type: weapon, value: 2000 gp}
  5e-ammunition-plus-3: {name: "Ammunition, +3", rarity: very-rare, type: weapon, value: 20000 gp}
  5e-ammunition-of-slaying: {name: Ammunition of Slaying, rarity: very-rare, type: weapon, value: 20000 gp}
  5e-bead-of-force: {name: Bead of Force, rarity: rare, type: wondrous, value: 2000 gp}
  5e-bead-of-nourishment: {name: Bead of Nourishment, rarity: common, type: wondrous, value: 50 gp}
  5e-candle-of-invocation: {name: Candle of Invocation, rarity: very-rare, type: wondrous, value: 20000 gp}
  5e-dust-of-disappearance: {name: Dust of Disappearance, rarity: uncommon, type: wondrous, value: 200 gp}
  5e-dust-of-dryness: {name: Dust of Dryness, rarity: uncommon, type: wondrous, value: 200 gp}
  5e-dust-of-sneezing-and-choking: {name: Dust of Sneezing and Choking, rarity: uncommon, type: wondrous, value: 200 gp}
  5e-elemental-gem: {name: Elemental Gem, rarity: uncommon, type: wondrous, value: 200 gp}
  5e-elixir-of-health: {name: Elixir of Health, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-feather-token-anchor: {name: Feather Token (Anchor), rarity: uncommon, type: wondrous, value: 200 gp}
  5e-feather-token-bird: {name: Feather Token (Bird), rarity: rare, type: wondrous, value: 2000 gp}
  5e-feather-token-fan: {name: Feather Token (Fan), rarity: uncommon, type: wondrous, value: 200 gp}
  5e-feather-token-swan-boat: {name: Feather Token (Swan boat), rarity: rare, type: wondrous, value: 2000 gp}
  5e-feather-token-tree: {name: Feather Token (Tree), rarity: uncommon, type: wondrous, value: 200 gp}
  5e-feather-token-whip: {name: Feather Token (Whip), rarity: rare, type: wondrous, value: 2000 gp}
  5e-marvelous-pigments: {name: Marvelous Pigments, rarity: very-rare, type: wondrous, value: 20000 gp}
  5e-oil-of-etherealness: {name: Oil of Etherealness, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-oil-of-sharpness: {name: Oil of Sharpness, rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-oil-of-slipperiness: {name: Oil of Slipperiness, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-philter-of-love: {name: Philter of Love, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-animal-friendship: {name: Potion of Animal Friendship, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-clairvoyance: {name: Potion of Clairvoyance, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-climbing: {name: Potion of Climbing, rarity: common, type: potion, value: 50 gp, slot: belt}
  5e-potion-of-diminution: {name: Potion of Diminution, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-flying: {name: Potion of Flying, rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-gaseous-form: {name: Potion of Gaseous Form, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-giant-strength-hill: {name: Potion of Giant Strength (hill), rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-giant-strength-frost-or-stone: {name: Potion of Giant Strength (frost or stone), rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-giant-strength-fire: {name: Potion of Giant Strength (fire), rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-giant-strength-cloud: {name: Potion of Giant Strength (cloud), rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-giant-strength-storm: {name: Potion of Giant Strength (storm), rarity: legendary, type: potion, value: 100000 gp, slot: belt}
  5e-potion-of-growth: {name: Potion of Growth, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-healing: {name: Potion of Healing, rarity: common, type: potion, value: 50 gp, slot: belt}
  5e-potion-of-healing-greater: {name: Potion of Healing (greater), rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-healing-superior: {name: Potion of Healing (superior), rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-healing-supreme: {name: Potion of Healing (supreme), rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-heroism: {name: Potion of Heroism, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-invisibility: {name: Potion of Invisibility, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-invulnerability: {name: Potion of Invulnerability, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-longevity: {name: Potion of Longevity, rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-mind-reading: {name: Potion of Mind Reading, rarity: rare, type: potion, value: 2000 gp, slot: belt}
  5e-potion-of-poison: {name: Potion of Poison, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-resistance: {name: Potion of Resistance, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-potion-of-speed: {name: Potion of Speed, rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-vitality: {name: Potion of Vitality, rarity: very-rare, type: potion, value: 20000 gp, slot: belt}
  5e-potion-of-water-breathing: {name: Potion of Water Breathing, rarity: uncommon, type: potion, value: 200 gp, slot: belt}
  5e-sovereign-glue: {name: Sovereign Glue, rarity: legendary, type: wondrous, value: 100000 gp}
  5e-spell-scroll-cantrip: {name: Spell Scroll (Cantrip), rarity: common, type: scroll, value: 30 gp}
  5e-spell-scroll-level-1: {name: Spell Scroll (Level 1), rarity: common, type: scroll, value: 50 gp}
  5e-spell-scroll-level-2: {name: Spell Scroll (Level 2), rarity: uncommon, type: scroll, value: 400 gp}
  5e-spell-scroll-level-3: {name: Spell Scroll (Level 3), rarity: uncommon, type: scroll, value: 400 gp}
  5e-spell-scroll-level-4: {name: Spell Scroll (Level 4), rarity: rare, type: scroll, value: 4000 gp}
  5e-spell-scroll-level-5: {name: Spell Scroll (Level 5), rarity: rare, type: scroll, value: 4000 gp}
  5e-spell-scroll-level-6: {name: Spell Scroll (Level 6), rarity: very-rare, type: scroll, value: 40000 gp}
  5e-spell-scroll-level-7: {name: Spell Scroll (Level 7), rarity: very-rare, type: scroll, value: 40000 gp}
  5e-spell-scroll-level-8: {name: Spell Scroll (Level 8), rarity: very-rare, type: scroll, value: 40000 gp}
  5e-spell-scroll-level-9: {name: Spell Scroll (Level 9), rarity: legendary, type: scroll, value: 200000 gp}
  5e-universal-solvent: {name: Universal Solvent, rarity: legendary, type: wondrous, value: 100000 gp}

groups:
  5e-potions: [
    5e-elixir-of-health, 5e-oil-of-etherealness, 5e-oil-of-sharpness, 5e-oil-of-slipperiness, 5e-philter-of-love,
    5e-potion-of-animal-friendship, 5e-potion-of-clairvoyance, 5e-potion-of-climbing, 5e-potion-of-diminution,
    5e-potion-of-flying, 5e-potion-of-gaseous-form, 5e-potion-of-giant-strength-hill,
    5e-potion-of-giant-strength-frost-or-stone, 5e-potion-of-giant-strength-fire, 5e-potion-of-giant-strength-cloud,
    5e-potion-of-giant-strength-storm, 5e-potion-of-growth, 5e-potion-of-healing, 5e-potion-of-healing-greater,
    5e-potion-of-healing-superior, 5e-potion-of-healing-supreme, 5e-potion-of-heroism, 5e-potion-of-invisibility,
    5e-potion-of-invulnerability, 5e-potion-of-longevity, 5e-potion-of-mind-reading, 5e-potion-of-poison,
    5e-potion-of-resistance, 5e-potion-of-speed, 5e-potion-of-vitality, 5e-potion-of-water-breathing
  ]
  5e-scrolls: [
    5e-spell-scroll-cantrip, 5e-spell-scroll-level-1, 5e-spell-scroll-level-2, 5e-spell-scroll-level-3,
    5e-spell-scroll-level-4, 5e-spell-scroll-level-5, 5e-spell-scroll-level-6, 5e-spell-scroll-level-7,
    5e-spell-scroll-level-8, 5e-spell-scroll-level-9
  ]
  5e-one-use: [
    5e-ammunition-plus-1, 5e-ammunition-plus-2, 5e-ammunition-plus-3, 5e-ammunition-of-slaying, 5e-bead-of-force,
    5e-bead-of-nourishment, 5e-candle-of-invocation, 5e-dust-of-disappearance, 5e-dust-of-dryness,
    5e-dust-of-sneezing-and-choking, 5e-elemental-gem, 5e-feather-token-anchor, 5e-feather-token-bird,
    5e-feather-token-fan, 5e-feather-token-swan-boat, 5e-feather-token-tree, 5e-feather-token-whip,
    5e-marvelous-pigments, 5e-sovereign-glue, 5e-universal-solvent
  ]
