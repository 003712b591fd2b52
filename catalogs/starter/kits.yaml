# Starting kits: the basics, a class's arms, and three picks from its list.

tables:
  # `mode: each` with no chances gives every entry.
  kit-basics:
    name: {en: Basics, fr: Nécessaire de voyage}
    mode: each
    entries:
      - {key: kit-canvas-pack, name: {en: Canvas pack, fr: Sac de toile}, type: gear, rarity: common, value: 2 gp}
      - {key: kit-wool-blanket, name: {en: Wool blanket, fr: Couverture de laine}, type: gear, rarity: common, value: 1 gp}
      - {key: kit-flint-and-torches, name: {en: Flint and torches, fr: Briquet et torches}, type: gear, rarity: common, value: 1 gp}
      - {item: trail-bread, amount: 3}
      - {coins: 2d6 gp}
  # Only the row for the recipient's class can come up. Add your own classes to these lists.
  kit-by-class:
    name: {en: Class kit, fr: Équipement de classe}
    entries:
      - {table: kit-fighter-gear, when: {class: [fighter, barbarian, paladin, knight, warrior, guerrier, barbare]}}
      - {table: kit-rogue-gear, when: {class: [rogue, thief, bard, monk, assassin, roublard, voleur, barde, moine]}}
      - {table: kit-wizard-gear, when: {class: [wizard, mage, sorcerer, warlock, artificer, magicien, ensorceleur, occultiste]}}
      - {table: kit-cleric-gear, when: {class: [cleric, priest, healer, clerc, prêtre]}}
      - {table: kit-ranger-gear, when: {class: [ranger, druid, hunter, scout, rôdeur, druide]}}

  kit-fighter-gear:
    name: {en: Fighter's gear, fr: Matériel du guerrier}
    mode: each
    entries:
      - {key: kit-garrison-longsword, name: {en: Garrison longsword, fr: Épée longue de garnison}, type: weapon, slot: main-hand, rarity: common, value: 15 gp}
      - {key: kit-scale-coat, name: {en: Scale coat, fr: Cotte d'écailles}, type: armor, slot: body, rarity: common, value: 30 gp}
      - {table: kit-fighter-picks, amount: 3, distinct: true}
  kit-fighter-picks:
    name: {en: Fighter's extras, fr: Accessoires du guerrier}
    entries:
      - {key: kit-kite-shield, name: {en: Kite shield, fr: Écu}, type: armor, slot: off-hand, rarity: common, value: 10 gp}
      - {key: kit-nasal-helm, name: {en: Nasal helm, fr: Casque à nasal}, type: armor, slot: head, rarity: common, value: 5 gp}
      - {key: kit-steel-gauntlets, name: {en: Steel gauntlets, fr: Gantelets d'acier}, type: armor, slot: hands, rarity: common, value: 4 gp}
      - {key: kit-throwing-hatchet, name: {en: Throwing hatchet, fr: Hachette de lancer}, type: gear, slot: belt, rarity: common, value: 3 gp}
      - {key: kit-whetstone-and-oil, name: {en: Whetstone and oil, fr: Pierre à aiguiser et huile}, type: tool, rarity: common, value: 1 gp}
      - {key: kit-crowbar, name: {en: Crowbar, fr: Pied-de-biche}, type: tool, rarity: common, value: 2 gp}
      - {key: kit-old-companys-pennant, name: {en: Old company's pennant, fr: Fanion d'une ancienne compagnie}, type: gear, rarity: common, value: 1 gp}
      - {key: kit-manacles, name: {en: Manacles, fr: Fers de prisonnier}, type: gear, rarity: common, value: 2 gp}

  kit-rogue-gear:
    name: {en: Rogue's gear, fr: Matériel du roublard}
    mode: each
    entries:
      - {key: kit-blackened-stiletto, name: {en: Blackened stiletto, fr: Stylet noirci}, type: weapon, slot: main-hand, rarity: common, value: 12 gp}
      - {key: kit-supple-leathers, name: {en: Supple leathers, fr: Armure de cuir souple}, type: armor, slot: body, rarity: common, value: 10 gp}
      - {table: kit-rogue-picks, amount: 3, distinct: true}
  kit-rogue-picks:
    name: {en: Rogue's extras, fr: Accessoires du roublard}
    entries:
      - {key: kit-picks-and-probes, name: {en: Picks and probes, fr: Crochets et sondes}, type: gear, slot: belt, rarity: common, value: 20 gp}
      - {key: kit-reversible-cloak, name: {en: Reversible cloak, fr: Cape réversible}, type: armor, slot: cloak, rarity: common, value: 4 gp}
      - {key: kit-bag-of-caltrops, name: {en: Bag of caltrops, fr: Sac de chausse-trapes}, type: gear, rarity: common, value: 1 gp}
      - {key: kit-silk-cord, name: {en: Silk cord, fr: Cordelette de soie}, type: gear, rarity: common, value: 10 gp}
      - {key: kit-mirror-on-a-rod, name: {en: Mirror on a rod, fr: Miroir sur tige}, type: tool, rarity: common, value: 5 gp}
      - {key: kit-forged-safe-conduct, name: {en: Forged safe-conduct, fr: Faux sauf-conduit}, type: gear, rarity: common, value: 8 gp}
      - {key: kit-felt-slippers, name: {en: Felt slippers, fr: Chaussons de feutre}, type: armor, slot: feet, rarity: common, value: 2 gp}
      - {key: kit-marked-cards, name: {en: Marked cards, fr: Cartes biseautées}, type: gear, rarity: common, value: 1 gp}

  kit-wizard-gear:
    name: {en: Wizard's gear, fr: Matériel du magicien}
    mode: each
    entries:
      - {key: kit-rowan-staff, name: {en: Rowan staff, fr: Bâton de sorbier}, type: weapon, slot: main-hand, rarity: common, value: 5 gp}
      - {key: kit-secondhand-spellbook, name: {en: Secondhand spellbook, fr: Grimoire d'occasion}, type: book, rarity: common, value: 40 gp}
      - {table: kit-wizard-picks, amount: 3, distinct: true}
  kit-wizard-picks:
    name: {en: Wizard's extras, fr: Accessoires du magicien}
    entries:
      - {key: kit-pouch-of-reagents, name: {en: Pouch of reagents, fr: Bourse de composantes}, type: gear, slot: belt, rarity: common, value: 15 gp}
      - {key: kit-clouded-crystal, name: {en: Clouded crystal, fr: Cristal trouble}, type: gear, slot: off-hand, rarity: common, value: 10 gp}
      - {key: kit-ink-and-quills, name: {en: Ink and quills, fr: Encre et plumes}, type: tool, rarity: common, value: 8 gp}
      - {key: kit-singed-robe, name: {en: Singed robe, fr: Robe roussie}, type: armor, slot: body, rarity: common, value: 4 gp}
      - {key: kit-reading-lens, name: {en: Reading lens, fr: Loupe de lecture}, type: tool, rarity: common, value: 12 gp}
      - {key: kit-coloured-chalks, name: {en: Coloured chalks, fr: Craies de couleur}, type: gear, rarity: common, value: 1 gp}
      - {key: kit-star-almanac, name: {en: Star almanac, fr: Almanach des astres}, type: book, rarity: common, value: 6 gp}
      - {key: kit-masters-unopened-letter, name: {en: Master's unopened letter, fr: Lettre cachetée du maître}, type: gear, rarity: common, value: 2 gp}

  kit-cleric-gear:
    name: {en: Cleric's gear, fr: Matériel du clerc}
    mode: each
    entries:
      - {key: kit-temple-mace, name: {en: Temple mace, fr: Masse du temple}, type: weapon, slot: main-hand, rarity: common, value: 6 gp}
      - {key: kit-blessed-hauberk, name: {en: Blessed hauberk, fr: Haubert béni}, type: armor, slot: body, rarity: common, value: 30 gp}
      - {table: kit-cleric-picks, amount: 3, distinct: true}
  kit-cleric-picks:
    name: {en: Cleric's extras, fr: Accessoires du clerc}
    entries:
      - {key: kit-pewter-holy-symbol, name: {en: Pewter holy symbol, fr: Symbole sacré en étain}, type: wondrous, slot: neck, rarity: common, value: 5 gp}
      - {key: kit-vial-of-holy-water, name: {en: Vial of holy water, fr: Fiole d'eau bénite}, type: potion, rarity: common, value: 20 gp}
      - {key: kit-bandages-and-salve, name: {en: Bandages and salve, fr: Bandages et onguent}, type: gear, slot: belt, rarity: common, value: 5 gp}
      - {key: kit-brass-censer, name: {en: Brass censer, fr: Encensoir de laiton}, type: gear, slot: off-hand, rarity: common, value: 5 gp}
      - {key: kit-book-of-last-rites, name: {en: Book of last rites, fr: Livre des derniers sacrements}, type: book, rarity: common, value: 8 gp}
      - {key: kit-painted-buckler, name: {en: Painted buckler, fr: Bocle peinte}, type: armor, slot: off-hand, rarity: common, value: 10 gp}
      - {key: kit-alms-bowl, name: {en: Alms bowl, fr: Sébile}, type: gear, rarity: common, value: 1 gp}
      - {key: kit-vigil-candles, name: {en: Vigil candles, fr: Cierges de veillée}, type: gear, rarity: common, value: 1 gp}

  kit-ranger-gear:
    name: {en: Ranger's gear, fr: Matériel du rôdeur}
    mode: each
    entries:
      - {key: kit-yew-bow-and-arrows, name: {en: Yew bow and arrows, fr: Arc d'if et flèches}, type: weapon, slot: main-hand, rarity: common, value: 30 gp}
      - {key: kit-buckskin-coat, name: {en: Buckskin coat, fr: Manteau de daim}, type: armor, slot: body, rarity: common, value: 10 gp}
      - {table: kit-ranger-picks, amount: 3, distinct: true}
  kit-ranger-picks:
    name: {en: Ranger's extras, fr: Accessoires du rôdeur}
    entries:
      - {key: kit-moss-green-cloak, name: {en: Moss-green cloak, fr: Cape vert mousse}, type: armor, slot: cloak, rarity: common, value: 3 gp}
      - {key: kit-skinning-knife, name: {en: Skinning knife, fr: Couteau à dépecer}, type: gear, slot: belt, rarity: common, value: 2 gp}
      - {key: kit-wire-snares, name: {en: Wire snares, fr: Collets de laiton}, type: tool, rarity: common, value: 1 gp}
      - {key: kit-hooks-and-line, name: {en: Hooks and line, fr: Ligne et hameçons}, type: tool, rarity: common, value: 1 gp}
      - {key: kit-oilcloth-tent, name: {en: Oilcloth tent, fr: Tente de toile cirée}, type: gear, rarity: common, value: 2 gp}
      - {key: kit-bird-call, name: {en: Bird call, fr: Appeau}, type: tool, rarity: common, value: 1 gp}
      - {key: kit-pocket-herbal, name: {en: Pocket herbal, fr: Herbier de poche}, type: book, rarity: common, value: 6 gp}
      - {key: kit-waxed-boots, name: {en: Waxed boots, fr: Bottes cirées}, type: armor, slot: feet, rarity: common, value: 3 gp}

boxes:
  kit:
    name: {en: Starting kit, fr: Équipement de départ}
    hidden: false
    tables: [kit-basics, kit-by-class]
  kit-fighter:
    name: {en: Fighter's kit, fr: Équipement du guerrier}
    hidden: false
    tables: [kit-basics, kit-fighter-gear]
  kit-rogue:
    name: {en: Rogue's kit, fr: Équipement du roublard}
    hidden: false
    tables: [kit-basics, kit-rogue-gear]
  kit-wizard:
    name: {en: Wizard's kit, fr: Équipement du magicien}
    hidden: false
    tables: [kit-basics, kit-wizard-gear]
  kit-cleric:
    name: {en: Cleric's kit, fr: Équipement du clerc}
    hidden: false
    tables: [kit-basics, kit-cleric-gear]
  kit-ranger:
    name: {en: Ranger's kit, fr: Équipement du rôdeur}
    hidden: false
    tables: [kit-basics, kit-ranger-gear]
