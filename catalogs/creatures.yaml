# What creatures drop, by level and kind: gold half the time, then one item.

pack: {name: Creature drops, order: 20}

tables:
  # The level leaves one row standing, and that row then has its chance.
  creature-gold:
    name: Gold
    entries:
      - {coins: 2d6 gp, chance: 50%, when: {level: 4-}}
      - {coins: 2d6x10 gp, chance: 50%, when: {level: 5-10}}
      - {coins: 2d6x50 gp, chance: 50%, when: {level: 11-16}}
      - {coins: 2d6x250 gp, chance: 50%, when: {level: 17+}}

  creature-general:
    name: General goods
    entries:
      - {table: creature-general-1, when: {level: 4-}}
      - {table: creature-general-5, when: {level: 5-10}}
      - {table: creature-general-11, when: {level: 11-16}}
      - {table: creature-general-17, when: {level: 17+}}
  creature-general-1:
    name: General goods, levels 1 to 4
    entries:
      - {key: drop-bitter-tonic, name: Bitter tonic, type: potion, rarity: common, value: 10 gp}
      - {key: drop-smoked-eel, name: Smoked eel, type: food, rarity: common, value: 1 gp}
      - {key: drop-stolen-wedding-band, name: Stolen wedding band, type: ring, slot: ring, rarity: common, value: 5 gp}
      - {key: drop-shuttered-lamp, name: Shuttered lamp, type: gear, rarity: common, value: 2 gp}
      - {key: drop-river-agate, name: River agate, type: gem, rarity: common, value: 10 gp}
  creature-general-5:
    name: General goods, levels 5 to 10
    entries:
      - {key: drop-troll-sweat-salve, name: Troll-sweat salve, type: potion, rarity: uncommon, value: 60 gp}
      - {key: drop-thumb-sized-garnet, name: Thumb-sized garnet, type: gem, rarity: uncommon, value: 75 gp}
      - {key: drop-cloak-that-sheds-rain, name: Cloak that sheds rain, type: armor, slot: cloak, rarity: uncommon, value: 90 gp}
      - {key: drop-rope-that-unties-on-request, name: Rope that unties on request, type: wondrous, rarity: uncommon, value: 80 gp}
      - {key: drop-owl-eye-drops, name: Owl-eye drops, type: potion, rarity: uncommon, value: 70 gp}
  creature-general-11:
    name: General goods, levels 11 to 16
    entries:
      - {key: drop-bottled-second-wind, name: Bottled second wind, type: potion, rarity: rare, value: 400 gp}
      - {key: drop-star-sapphire, name: Star sapphire, type: gem, rarity: rare, value: 500 gp}
      - {key: drop-ring-of-soft-landings, name: Ring of soft landings, type: ring, slot: ring, rarity: rare, value: 700 gp}
      - {key: drop-folding-door, name: Folding door, type: wondrous, rarity: rare, value: 600 gp}
      - {key: drop-boots-that-walk-on-water, name: Boots that walk on water, type: armor, slot: feet, rarity: rare, value: 650 gp}
  creature-general-17:
    name: General goods, levels 17 and up
    entries:
      - {key: drop-phoenix-ash-cordial, name: Phoenix-ash cordial, type: potion, rarity: very-rare, value: 2500 gp}
      - {key: drop-diamond-with-a-snowstorm-inside, name: Diamond with a snowstorm inside, type: gem, rarity: very-rare, value: 3000 gp}
      - {key: drop-mantle-of-dusk, name: Mantle of dusk, type: armor, slot: cloak, rarity: very-rare, value: 4000 gp}
      - {key: drop-hourglass-with-a-spare-minute, name: Hourglass with a spare minute, type: wondrous, rarity: very-rare, value: 3500 gp}
      - {key: drop-torc-of-every-tongue, name: Torc of every tongue, type: wondrous, slot: neck, rarity: very-rare, value: 3000 gp}

  # Two rows: an even split between the general list and the kind's own.
  creature-warriors-drop:
    name: Drop
    entries:
      - {table: creature-general}
      - {table: creature-warriors}
  creature-warriors:
    name: Warriors' goods
    entries:
      - {table: creature-warriors-1, when: {level: 4-}}
      - {table: creature-warriors-5, when: {level: 5-10}}
      - {table: creature-warriors-11, when: {level: 11-16}}
      - {table: creature-warriors-17, when: {level: 17+}}
  creature-warriors-1:
    name: Warriors' goods, levels 1 to 4
    entries:
      - {key: drop-raiders-cleaver, name: Raider's cleaver, type: weapon, slot: main-hand, rarity: common, value: 8 gp}
      - {key: drop-boar-spear, name: Boar spear, type: weapon, slot: main-hand, rarity: common, value: 12 gp}
      - {key: drop-studded-knuckles, name: Studded knuckles, type: armor, slot: hands, rarity: common, value: 3 gp}
      - {key: drop-tusked-helm, name: Tusked helm, type: armor, slot: head, rarity: common, value: 6 gp}
  creature-warriors-5:
    name: Warriors' goods, levels 5 to 10
    entries:
      - {key: drop-duellists-sabre, name: Duellist's sabre, type: weapon, slot: main-hand, rarity: uncommon, value: 120 gp}
      - {key: drop-gatebreaker-maul, name: Gatebreaker maul, type: weapon, slot: main-hand, rarity: uncommon, value: 100 gp}
      - {key: drop-belt-of-trophies, name: Belt of trophies, type: gear, slot: belt, rarity: uncommon, value: 80 gp}
      - {key: drop-horn-bow-of-the-steppe, name: Horn bow of the steppe, type: weapon, slot: main-hand, rarity: uncommon, value: 140 gp}
  creature-warriors-11:
    name: Warriors' goods, levels 11 to 16
    entries:
      - {key: drop-ember-edged-axe, name: Ember-edged axe, type: weapon, slot: main-hand, rarity: rare, value: 800 gp}
      - {key: drop-homing-javelin, name: Homing javelin, type: weapon, slot: main-hand, rarity: rare, value: 700 gp}
      - {key: drop-ogre-grip-gloves, name: Ogre-grip gloves, type: armor, slot: hands, rarity: rare, value: 600 gp}
      - {key: drop-helm-of-the-war-cry, name: Helm of the war cry, type: armor, slot: head, rarity: rare, value: 500 gp}
  creature-warriors-17:
    name: Warriors' goods, levels 17 and up
    entries:
      - {key: drop-glaive-that-cuts-spells, name: Glaive that cuts spells, type: weapon, slot: main-hand, rarity: very-rare, value: 5000 gp}
      - {key: drop-thunderhead-hammer, name: Thunderhead hammer, type: weapon, slot: main-hand, rarity: very-rare, value: 4500 gp}
      - {key: drop-girdle-of-the-last-giant, name: Girdle of the last giant, type: gear, slot: belt, rarity: very-rare, value: 3500 gp}
      - {key: drop-horizon-bow, name: Horizon bow, type: weapon, slot: main-hand, rarity: very-rare, value: 4000 gp}

  creature-defenders-drop:
    name: Drop
    entries:
      - {table: creature-general}
      - {table: creature-defenders}
  creature-defenders:
    name: Defenders' goods
    entries:
      - {table: creature-defenders-1, when: {level: 4-}}
      - {table: creature-defenders-5, when: {level: 5-10}}
      - {table: creature-defenders-11, when: {level: 11-16}}
      - {table: creature-defenders-17, when: {level: 17+}}
  creature-defenders-1:
    name: Defenders' goods, levels 1 to 4
    entries:
      - {key: drop-barn-door-shield, name: Barn-door shield, type: armor, slot: off-hand, rarity: common, value: 6 gp}
      - {key: drop-kettle-hat, name: Kettle hat, type: armor, slot: head, rarity: common, value: 5 gp}
      - {key: drop-watchmans-brigandine, name: Watchman's brigandine, type: armor, slot: body, rarity: common, value: 15 gp}
      - {key: drop-iron-shod-boots, name: Iron-shod boots, type: armor, slot: feet, rarity: common, value: 4 gp}
  creature-defenders-5:
    name: Defenders' goods, levels 5 to 10
    entries:
      - {key: drop-arrow-drinking-targe, name: Arrow-drinking targe, type: armor, slot: off-hand, rarity: uncommon, value: 110 gp}
      - {key: drop-sergeants-cuirass, name: Sergeant's cuirass, type: armor, slot: body, rarity: uncommon, value: 160 gp}
      - {key: drop-sleepless-sentrys-helm, name: Sleepless sentry's helm, type: armor, slot: head, rarity: uncommon, value: 90 gp}
      - {key: drop-standfast-greaves, name: Standfast greaves, type: armor, slot: feet, rarity: uncommon, value: 80 gp}
  creature-defenders-11:
    name: Defenders' goods, levels 11 to 16
    entries:
      - {key: drop-mirror-pavise, name: Mirror pavise, type: armor, slot: off-hand, rarity: rare, value: 750 gp}
      - {key: drop-wyvern-scale-coat, name: Wyvern-scale coat, type: armor, slot: body, rarity: rare, value: 900 gp}
      - {key: drop-ring-of-the-shared-wound, name: Ring of the shared wound, type: ring, slot: ring, rarity: rare, value: 600 gp}
      - {key: drop-blade-catching-gauntlets, name: Blade-catching gauntlets, type: armor, slot: hands, rarity: rare, value: 500 gp}
  creature-defenders-17:
    name: Defenders' goods, levels 17 and up
    entries:
      - {key: drop-shard-of-the-unbroken-gate, name: Shard of the unbroken gate, type: armor, slot: off-hand, rarity: very-rare, value: 4500 gp}
      - {key: drop-mountainheart-plate, name: Mountainheart plate, type: armor, slot: body, rarity: very-rare, value: 5500 gp}
      - {key: drop-crown-of-the-long-siege, name: Crown of the long siege, type: armor, slot: head, rarity: very-rare, value: 3500 gp}
      - {key: drop-dragonfire-cape, name: Dragonfire cape, type: armor, slot: cloak, rarity: very-rare, value: 3500 gp}

  creature-mages-drop:
    name: Drop
    entries:
      - {table: creature-general}
      - {table: creature-mages}
  creature-mages:
    name: Mages' goods
    entries:
      - {table: creature-mages-1, when: {level: 4-}}
      - {table: creature-mages-5, when: {level: 5-10}}
      - {table: creature-mages-11, when: {level: 11-16}}
      - {table: creature-mages-17, when: {level: 17+}}
  creature-mages-1:
    name: Mages' goods, levels 1 to 4
    entries:
      - {key: drop-hazel-wand, name: Hazel wand, type: weapon, slot: main-hand, rarity: common, value: 8 gp}
      - {key: drop-cribbed-page-of-cantrips, name: Cribbed page of cantrips, type: book, rarity: common, value: 15 gp}
      - {key: drop-jar-of-grave-moths, name: Jar of grave moths, type: material, rarity: common, value: 4 gp}
      - {key: drop-hagstone-pendant, name: Hagstone pendant, type: wondrous, slot: neck, rarity: common, value: 6 gp}
  creature-mages-5:
    name: Mages' goods, levels 5 to 10
    entries:
      - {key: drop-staff-of-sparks, name: Staff of sparks, type: weapon, slot: main-hand, rarity: uncommon, value: 130 gp}
      - {key: drop-primer-of-small-hexes, name: Primer of small hexes, type: book, rarity: uncommon, value: 120 gp}
      - {key: drop-muttering-orb, name: Muttering orb, type: gear, slot: off-hand, rarity: uncommon, value: 100 gp}
      - {key: drop-hat-of-borrowed-faces, name: Hat of borrowed faces, type: armor, slot: head, rarity: uncommon, value: 80 gp}
  creature-mages-11:
    name: Mages' goods, levels 11 to 16
    entries:
      - {key: drop-staff-of-black-ice, name: Staff of black ice, type: weapon, slot: main-hand, rarity: rare, value: 850 gp}
      - {key: drop-tome-that-reads-you-back, name: Tome that reads you back, type: book, rarity: rare, value: 800 gp}
      - {key: drop-ring-with-a-spell-asleep-in-it, name: Ring with a spell asleep in it, type: ring, slot: ring, rarity: rare, value: 650 gp}
      - {key: drop-robe-of-smoke, name: Robe of smoke, type: armor, slot: body, rarity: rare, value: 600 gp}
  creature-mages-17:
    name: Mages' goods, levels 17 and up
    entries:
      - {key: drop-comet-tail-staff, name: Comet-tail staff, type: weapon, slot: main-hand, rarity: very-rare, value: 5000 gp}
      - {key: drop-index-of-true-names, name: Index of true names, type: book, rarity: very-rare, value: 4500 gp}
      - {key: drop-caged-eclipse, name: Caged eclipse, type: gear, slot: off-hand, rarity: very-rare, value: 4000 gp}
      - {key: drop-robe-of-elsewhere, name: Robe of elsewhere, type: armor, slot: body, rarity: very-rare, value: 4000 gp}

  creature-gatherers-drop:
    name: Drop
    entries:
      - {table: creature-general}
      - {table: creature-gatherers}
  creature-gatherers:
    name: Gatherers' goods
    entries:
      - {table: creature-gatherers-1, when: {level: 4-}}
      - {table: creature-gatherers-5, when: {level: 5-10}}
      - {table: creature-gatherers-11, when: {level: 11-16}}
      - {table: creature-gatherers-17, when: {level: 17+}}
  creature-gatherers-1:
    name: Gatherers' goods, levels 1 to 4
    entries:
      - {key: drop-bundle-of-feverwort, name: Bundle of feverwort, type: material, rarity: common, value: 3 gp}
      - {key: drop-wild-honeycomb, name: Wild honeycomb, type: food, rarity: common, value: 2 gp}
      - {key: drop-fox-pelt, name: Fox pelt, type: material, rarity: common, value: 8 gp}
      - {key: drop-lump-of-bog-iron, name: Lump of bog iron, type: material, rarity: common, value: 5 gp}
  creature-gatherers-5:
    name: Gatherers' goods, levels 5 to 10
    entries:
      - {key: drop-moonlit-truffle, name: Moonlit truffle, type: material, rarity: uncommon, value: 70 gp}
      - {key: drop-giant-spider-silk, name: Giant spider silk, type: material, rarity: uncommon, value: 90 gp}
      - {key: drop-silver-nugget, name: Silver nugget, type: material, rarity: uncommon, value: 100 gp}
      - {key: drop-dowsing-fork, name: Dowsing fork, type: tool, rarity: uncommon, value: 80 gp}
  creature-gatherers-11:
    name: Gatherers' goods, levels 11 to 16
    entries:
      - {key: drop-screaming-mandrake, name: Screaming mandrake, type: material, rarity: rare, value: 500 gp}
      - {key: drop-griffon-down, name: Griffon down, type: material, rarity: rare, value: 650 gp}
      - {key: drop-fallen-star-ore, name: Fallen star ore, type: material, rarity: rare, value: 700 gp}
      - {key: drop-sickle-of-the-second-harvest, name: Sickle of the second harvest, type: tool, rarity: rare, value: 550 gp}
  creature-gatherers-17:
    name: Gatherers' goods, levels 17 and up
    entries:
      - {key: drop-seed-of-the-world-tree, name: Seed of the world tree, type: material, rarity: very-rare, value: 3500 gp}
      - {key: drop-shed-dragon-horn, name: Shed dragon horn, type: material, rarity: very-rare, value: 4000 gp}
      - {key: drop-apple-of-ten-more-years, name: Apple of ten more years, type: food, rarity: very-rare, value: 3000 gp}
      - {key: drop-leviathan-pearl, name: Leviathan pearl, type: gem, rarity: very-rare, value: 4500 gp}

  creature-crafters-drop:
    name: Drop
    entries:
      - {table: creature-general}
      - {table: creature-crafters}
  creature-crafters:
    name: Crafters' goods
    entries:
      - {table: creature-crafters-1, when: {level: 4-}}
      - {table: creature-crafters-5, when: {level: 5-10}}
      - {table: creature-crafters-11, when: {level: 11-16}}
      - {table: creature-crafters-17, when: {level: 17+}}
  creature-crafters-1:
    name: Crafters' goods, levels 1 to 4
    entries:
      - {key: drop-tinkers-hammer, name: Tinker's hammer, type: tool, rarity: common, value: 4 gp}
      - {key: drop-bag-of-good-nails, name: Bag of good nails, type: material, rarity: common, value: 2 gp}
      - {key: drop-scorched-apron, name: Scorched apron, type: armor, slot: body, rarity: common, value: 5 gp}
      - {key: drop-plans-for-a-better-trap, name: Plans for a better trap, type: book, rarity: common, value: 10 gp}
  creature-crafters-5:
    name: Crafters' goods, levels 5 to 10
    entries:
      - {key: drop-jewellers-loupe, name: Jeweller's loupe, type: tool, rarity: uncommon, value: 90 gp}
      - {key: drop-watered-steel-ingot, name: Watered steel ingot, type: material, rarity: uncommon, value: 80 gp}
      - {key: drop-glue-that-sets-at-a-word, name: Glue that sets at a word, type: potion, rarity: uncommon, value: 70 gp}
      - {key: drop-plans-for-a-repeating-crossbow, name: Plans for a repeating crossbow, type: book, rarity: uncommon, value: 110 gp}
  creature-crafters-11:
    name: Crafters' goods, levels 11 to 16
    entries:
      - {key: drop-pocket-forge, name: Pocket forge, type: tool, rarity: rare, value: 650 gp}
      - {key: drop-salamander-mitts, name: Salamander mitts, type: armor, slot: hands, rarity: rare, value: 550 gp}
      - {key: drop-clockwork-apprentice, name: Clockwork apprentice, type: wondrous, rarity: rare, value: 750 gp}
      - {key: drop-plans-for-a-diving-bell, name: Plans for a diving bell, type: book, rarity: rare, value: 600 gp}
  creature-crafters-17:
    name: Crafters' goods, levels 17 and up
    entries:
      - {key: drop-anvil-that-remembers, name: Anvil that remembers, type: tool, rarity: very-rare, value: 4500 gp}
      - {key: drop-bolt-of-woven-moonlight, name: Bolt of woven moonlight, type: material, rarity: very-rare, value: 3500 gp}
      - {key: drop-unfinished-golem-heart, name: Unfinished golem heart, type: wondrous, rarity: very-rare, value: 5000 gp}
      - {key: drop-plans-for-a-sky-ship, name: Plans for a sky ship, type: book, rarity: very-rare, value: 4000 gp}

  creature-dungeon-bonus:
    name: Dungeon bonus
    mode: each
    entries:
      - {table: creature-warriors, chance: 30%}
      - {table: creature-defenders, chance: 30%}
      - {item: mending-draught, chance: 60%}
      - {keys: bronze, chance: 25%}
  creature-ruin-bonus:
    name: Ruin bonus
    mode: each
    entries:
      - {table: creature-mages, chance: 30%}
      - {table: creature-crafters, chance: 30%}
      - {table: creature-antiques}
  creature-antiques:
    name: Antiques
    entries:
      - {key: drop-marble-hand-pointing-down, name: Marble hand pointing down, type: wondrous, rarity: common, value: 15 gp}
      - {key: drop-clay-tablet-of-complaints, name: Clay tablet of complaints, type: book, rarity: common, value: 25 gp}
      - {key: drop-eye-from-a-mosaic, name: Eye from a mosaic, type: gem, rarity: common, value: 30 gp}
      - {key: drop-signet-of-a-drowned-city, name: Signet of a drowned city, type: ring, slot: ring, rarity: common, value: 40 gp}
      - {key: drop-bronze-funeral-mask, name: Bronze funeral mask, type: armor, slot: head, rarity: common, value: 50 gp}
      - {key: drop-sundial-with-thirteen-hours, name: Sundial with thirteen hours, type: wondrous, rarity: common, value: 20 gp}

boxes:
  warriors:
    name: Warriors' drops
    hidden: false
    tables: [creature-gold, creature-warriors-drop]
  defenders:
    name: Defenders' drops
    hidden: false
    tables: [creature-gold, creature-defenders-drop]
  mages:
    name: Mages' drops
    hidden: false
    tables: [creature-gold, creature-mages-drop]
  gatherers:
    name: Gatherers' drops
    hidden: false
    tables: [creature-gold, creature-gatherers-drop]
  crafters:
    name: Crafters' drops
    hidden: false
    tables: [creature-gold, creature-crafters-drop]
  # A place pays gold and a general item; its bonus is one more table.
  dungeon:
    name: Dungeon cache
    hidden: false
    tables: [creature-gold, creature-general, creature-dungeon-bonus]
  ruin:
    name: Ruin cache
    hidden: false
    tables: [creature-gold, creature-general, creature-ruin-bonus]
