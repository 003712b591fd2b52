# Lasting magic items, priced by rarity. An item is only drawn if one of the groups at the end lists it.

items:
  5e-adamantine-armor: {name: Adamantine Armor, rarity: uncommon, type: armor, value: 400 gp, slot: body}
  5e-amulet-of-health: {name: Amulet of Health, rarity: rare, type: wondrous, value: 4000 gp, slot: neck}
  5e-amulet-of-proof-against-detection-and-location: {name: Amulet of Proof against Detection and Location, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-amulet-of-the-planes: {name: Amulet of the Planes, rarity: very-rare, type: wondrous, value: 40000 gp, slot: neck}
  5e-animated-shield: {name: Animated Shield, rarity: very-rare, type: armor, value: 40000 gp, slot: off-hand}
  5e-apparatus-of-the-crab: {name: Apparatus of the Crab, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-armor-plus-1: {name: "Armor, +1", rarity: rare, type: armor, value: 4000 gp, slot: body}
  5e-armor-plus-2: {name: "Armor, +2", rarity: very-rare, type: armor, value: 40000 gp, slot: body}
  5e-armor-plus-3: {name: "Armor, +3", rarity: legendary, type: armor, value: 200000 gp, slot: body}
  5e-armor-of-invulnerability: {name: Armor of Invulnerability, rarity: legendary, type: armor, value: 200000 gp, slot: body}
  5e-armor-of-resistance: {name: Armor of Resistance, rarity: rare, type: armor, value: 4000 gp, slot: body}
  5e-armor-of-vulnerability: {name: Armor of Vulnerability, rarity: rare, type: armor, value: 4000 gp, slot: body}
  5e-arrow-catching-shield: {name: Arrow-Catching Shield, rarity: rare, type: armor, value: 4000 gp, slot: off-hand}
  5e-bag-of-beans: {name: Bag of Beans, rarity: rare, type: wondrous, value: 4000 gp}
  5e-bag-of-devouring: {name: Bag of Devouring, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-bag-of-holding: {name: Bag of Holding, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-bag-of-tricks: {name: Bag of Tricks, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-belt-of-dwarvenkind: {name: Belt of Dwarvenkind, rarity: rare, type: wondrous, value: 4000 gp, slot: belt}
  5e-belt-of-giant-strength-hill: {name: Belt of Giant Strength (hill), rarity: rare, type: wondrous, value: 4000 gp, slot: belt}
  5e-belt-of-giant-strength-frost-or-stone: {name: Belt of Giant Strength (frost or stone), rarity: very-rare, type: wondrous, value: 40000 gp, slot: belt}
  5e-belt-of-giant-strength-fire: {name: Belt of Giant Strength (fire), rarity: very-rare, type: wondrous, value: 40000 gp, slot: belt}
  5e-belt-of-giant-strength-cloud: {name: Belt of Giant Strength (cloud), rarity: legendary, type: wondrous, value: 200000 gp, slot: belt}
  5e-belt-of-giant-strength-storm: {name: Belt of Giant Strength (storm), rarity: legendary, type: wondrous, value: 200000 gp, slot: belt}
  5e-berserker-axe: {name: Berserker Axe, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-boots-of-elvenkind: {name: Boots of Elvenkind, rarity: uncommon, type: wondrous, value: 400 gp, slot: feet}
  5e-boots-of-levitation: {name: Boots of Levitation, rarity: rare, type: wondrous, value: 4000 gp, slot: feet}
  5e-boots-of-speed: {name: Boots of Speed, rarity: rare, type: wondrous, value: 4000 gp, slot: feet}
  5e-boots-of-striding-and-springing: {name: Boots of Striding and Springing, rarity: uncommon, type: wondrous, value: 400 gp, slot: feet}
  5e-boots-of-the-winterlands: {name: Boots of the Winterlands, rarity: uncommon, type: wondrous, value: 400 gp, slot: feet}
  5e-bowl-of-commanding-water-elementals: {name: Bowl of Commanding Water Elementals, rarity: rare, type: wondrous, value: 4000 gp}
  5e-bracers-of-archery: {name: Bracers of Archery, rarity: uncommon, type: wondrous, value: 400 gp, slot: hands}
  5e-bracers-of-defense: {name: Bracers of Defense, rarity: rare, type: wondrous, value: 4000 gp, slot: hands}
  5e-brazier-of-commanding-fire-elementals: {name: Brazier of Commanding Fire Elementals, rarity: rare, type: wondrous, value: 4000 gp}
  5e-brooch-of-shielding: {name: Brooch of Shielding, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-broom-of-flying: {name: Broom of Flying, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-cape-of-the-mountebank: {name: Cape of the Mountebank, rarity: rare, type: wondrous, value: 4000 gp, slot: cloak}
  5e-carpet-of-flying: {name: Carpet of Flying, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-censer-of-controlling-air-elementals: {name: Censer of Controlling Air Elementals, rarity: rare, type: wondrous, value: 4000 gp}
  5e-chime-of-opening: {name: Chime of Opening, rarity: rare, type: wondrous, value: 4000 gp}
  5e-circlet-of-blasting: {name: Circlet of Blasting, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-cloak-of-arachnida: {name: Cloak of Arachnida, rarity: very-rare, type: wondrous, value: 40000 gp, slot: cloak}
  5e-cloak-of-displacement: {name: Cloak of Displacement, rarity: rare, type: wondrous, value: 4000 gp, slot: cloak}
  5e-cloak-of-elvenkind: {name: Cloak of Elvenkind, rarity: uncommon, type: wondrous, value: 400 gp, slot: cloak}
  5e-cloak-of-invisibility: {name: Cloak of Invisibility, rarity: legendary, type: wondrous, value: 200000 gp, slot: cloak}
  5e-cloak-of-protection: {name: Cloak of Protection, rarity: uncommon, type: wondrous, value: 400 gp, slot: cloak}
  5e-cloak-of-the-bat: {name: Cloak of the Bat, rarity: rare, type: wondrous, value: 4000 gp, slot: cloak}
  5e-cloak-of-the-manta-ray: {name: Cloak of the Manta Ray, rarity: uncommon, type: wondrous, value: 400 gp, slot: cloak}
  5e-crystal-ball: {name: Crystal Ball, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-crystal-ball-of-mind-reading: {name: Crystal Ball of Mind Reading, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-crystal-ball-of-telepathy: {name: Crystal Ball of Telepathy, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-crystal-ball-of-true-seeing: {name: Crystal Ball of True Seeing, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-cube-of-force: {name: Cube of Force, rarity: rare, type: wondrous, value: 4000 gp}
  5e-cubic-gate: {name: Cubic Gate, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-dagger-of-venom: {name: Dagger of Venom, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-dancing-sword: {name: Dancing Sword, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-decanter-of-endless-water: {name: Decanter of Endless Water, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-deck-of-illusions: {name: Deck of Illusions, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-defender: {name: Defender, rarity: legendary, type: weapon, value: 200000 gp, slot: main-hand}
  5e-demon-armor: {name: Demon Armor, rarity: very-rare, type: armor, value: 40000 gp, slot: body}
  5e-dimensional-shackles: {name: Dimensional Shackles, rarity: rare, type: wondrous, value: 4000 gp}
  5e-dragon-scale-mail: {name: Dragon Scale Mail, rarity: very-rare, type: armor, value: 40000 gp, slot: body}
  5e-dragon-slayer: {name: Dragon Slayer, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-dwarven-plate: {name: Dwarven Plate, rarity: very-rare, type: armor, value: 40000 gp, slot: body}
  5e-dwarven-thrower: {name: Dwarven Thrower, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-efficient-quiver: {name: Efficient Quiver, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-efreeti-bottle: {name: Efreeti Bottle, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-elven-chain: {name: Elven Chain, rarity: rare, type: armor, value: 4000 gp, slot: body}
  5e-energy-bow: {name: Energy Bow, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-eversmoking-bottle: {name: Eversmoking Bottle, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-eyes-of-charming: {name: Eyes of Charming, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-eyes-of-minute-seeing: {name: Eyes of Minute Seeing, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-eyes-of-the-eagle: {name: Eyes of the Eagle, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-flame-tongue: {name: Flame Tongue, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-folding-boat: {name: Folding Boat, rarity: rare, type: wondrous, value: 4000 gp}
  5e-frost-brand: {name: Frost Brand, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-gauntlets-of-ogre-power: {name: Gauntlets of Ogre Power, rarity: uncommon, type: wondrous, value: 400 gp, slot: hands}
  5e-gem-of-brightness: {name: Gem of Brightness, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-gem-of-seeing: {name: Gem of Seeing, rarity: rare, type: wondrous, value: 4000 gp}
  5e-giant-slayer: {name: Giant Slayer, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-glamoured-studded-leather: {name: Glamoured Studded Leather, rarity: rare, type: armor, value: 4000 gp, slot: body}
  5e-gloves-of-missile-snaring: {name: Gloves of Missile Snaring, rarity: uncommon, type: wondrous, value: 400 gp, slot: hands}
  5e-gloves-of-swimming-and-climbing: {name: Gloves of Swimming and Climbing, rarity: uncommon, type: wondrous, value: 400 gp, slot: hands}
  5e-gloves-of-thievery: {name: Gloves of Thievery, rarity: uncommon, type: wondrous, value: 400 gp, slot: hands}
  5e-goggles-of-night: {name: Goggles of Night, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-hammer-of-thunderbolts: {name: Hammer of Thunderbolts, rarity: legendary, type: weapon, value: 200000 gp, slot: main-hand}
  5e-handy-haversack: {name: Handy Haversack, rarity: rare, type: wondrous, value: 4000 gp}
  5e-hat-of-disguise: {name: Hat of Disguise, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-hat-of-many-spells: {name: Hat of Many Spells, rarity: very-rare, type: wondrous, value: 40000 gp, slot: head}
  5e-headband-of-intellect: {name: Headband of Intellect, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-helm-of-brilliance: {name: Helm of Brilliance, rarity: very-rare, type: wondrous, value: 40000 gp, slot: head}
  5e-helm-of-comprehending-languages: {name: Helm of Comprehending Languages, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-helm-of-telepathy: {name: Helm of Telepathy, rarity: uncommon, type: wondrous, value: 400 gp, slot: head}
  5e-helm-of-teleportation: {name: Helm of Teleportation, rarity: rare, type: wondrous, value: 4000 gp, slot: head}
  5e-holy-avenger: {name: Holy Avenger, rarity: legendary, type: weapon, value: 200000 gp, slot: main-hand}
  5e-horn-of-blasting: {name: Horn of Blasting, rarity: rare, type: wondrous, value: 4000 gp}
  5e-horn-of-valhalla-silver-or-brass: {name: Horn of Valhalla (Silver or Brass), rarity: rare, type: wondrous, value: 4000 gp}
  5e-horn-of-valhalla-bronze: {name: Horn of Valhalla (Bronze), rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-horn-of-valhalla-iron: {name: Horn of Valhalla (Iron), rarity: legendary, type: wondrous, value: 200000 gp}
  5e-horseshoes-of-a-zephyr: {name: Horseshoes of a Zephyr, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-horseshoes-of-speed: {name: Horseshoes of Speed, rarity: rare, type: wondrous, value: 4000 gp}
  5e-immovable-rod: {name: Immovable Rod, rarity: uncommon, type: rod, value: 400 gp, slot: main-hand}
  5e-instant-fortress: {name: Instant Fortress, rarity: rare, type: wondrous, value: 4000 gp}
  5e-iron-bands: {name: Iron Bands, rarity: rare, type: wondrous, value: 4000 gp}
  5e-iron-flask: {name: Iron Flask, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-javelin-of-lightning: {name: Javelin of Lightning, rarity: uncommon, type: weapon, value: 400 gp, slot: main-hand}
  5e-lantern-of-revealing: {name: Lantern of Revealing, rarity: uncommon, type: wondrous, value: 400 gp, slot: off-hand}
  5e-luck-blade: {name: Luck Blade, rarity: legendary, type: weapon, value: 200000 gp, slot: main-hand}
  5e-mace-of-disruption: {name: Mace of Disruption, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-mace-of-smiting: {name: Mace of Smiting, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-mace-of-terror: {name: Mace of Terror, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-mantle-of-spell-resistance: {name: Mantle of Spell Resistance, rarity: rare, type: wondrous, value: 4000 gp, slot: cloak}
  5e-manual-of-bodily-health: {name: Manual of Bodily Health, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-manual-of-gainful-exercise: {name: Manual of Gainful Exercise, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-manual-of-golems: {name: Manual of Golems, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-manual-of-quickness-of-action: {name: Manual of Quickness of Action, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-medallion-of-thoughts: {name: Medallion of Thoughts, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-mirror-of-life-trapping: {name: Mirror of Life Trapping, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-mithral-armor: {name: Mithral Armor, rarity: uncommon, type: armor, value: 400 gp, slot: body}
  5e-mysterious-deck: {name: Mysterious Deck, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-necklace-of-adaptation: {name: Necklace of Adaptation, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-necklace-of-fireballs: {name: Necklace of Fireballs, rarity: rare, type: wondrous, value: 4000 gp, slot: neck}
  5e-necklace-of-prayer-beads: {name: Necklace of Prayer Beads, rarity: rare, type: wondrous, value: 4000 gp, slot: neck}
  5e-nine-lives-stealer: {name: Nine Lives Stealer, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-oathbow: {name: Oathbow, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-pearl-of-power: {name: Pearl of Power, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-periapt-of-health: {name: Periapt of Health, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-periapt-of-proof-against-poison: {name: Periapt of Proof against Poison, rarity: rare, type: wondrous, value: 4000 gp, slot: neck}
  5e-periapt-of-wound-closure: {name: Periapt of Wound Closure, rarity: uncommon, type: wondrous, value: 400 gp, slot: neck}
  5e-pipes-of-haunting: {name: Pipes of Haunting, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-pipes-of-the-sewers: {name: Pipes of the Sewers, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-plate-armor-of-etherealness: {name: Plate Armor of Etherealness, rarity: legendary, type: armor, value: 200000 gp, slot: body}
  5e-portable-hole: {name: Portable Hole, rarity: rare, type: wondrous, value: 4000 gp}
  5e-quarterstaff-of-the-acrobat: {name: Quarterstaff of the Acrobat, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-ring-of-animal-influence: {name: Ring of Animal Influence, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-djinni-summoning: {name: Ring of Djinni Summoning, rarity: legendary, type: ring, value: 200000 gp, slot: ring}
  5e-ring-of-elemental-command: {name: Ring of Elemental Command, rarity: legendary, type: ring, value: 200000 gp, slot: ring}
  5e-ring-of-evasion: {name: Ring of Evasion, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-feather-falling: {name: Ring of Feather Falling, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-free-action: {name: Ring of Free Action, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-invisibility: {name: Ring of Invisibility, rarity: legendary, type: ring, value: 200000 gp, slot: ring}
  5e-ring-of-jumping: {name: Ring of Jumping, rarity: uncommon, type: ring, value: 400 gp, slot: ring}
  5e-ring-of-mind-shielding: {name: Ring of Mind Shielding, rarity: uncommon, type: ring, value: 400 gp, slot: ring}
  5e-ring-of-protection: {name: Ring of Protection, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-regeneration: {name: Ring of Regeneration, rarity: very-rare, type: ring, value: 40000 gp, slot: ring}
  5e-ring-of-resistance: {name: Ring of Resistance, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-shooting-stars: {name: Ring of Shooting Stars, rarity: very-rare, type: ring, value: 40000 gp, slot: ring}
  5e-ring-of-spell-storing: {name: Ring of Spell Storing, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-spell-turning: {name: Ring of Spell Turning, rarity: legendary, type: ring, value: 200000 gp, slot: ring}
  5e-ring-of-swimming: {name: Ring of Swimming, rarity: uncommon, type: ring, value: 400 gp, slot: ring}
  5e-ring-of-telekinesis: {name: Ring of Telekinesis, rarity: very-rare, type: ring, value: 40000 gp, slot: ring}
  5e-ring-of-the-ram: {name: Ring of the Ram, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-ring-of-three-wishes: {name: Ring of Three Wishes, rarity: legendary, type: ring, value: 200000 gp, slot: ring}
  5e-ring-of-warmth: {name: Ring of Warmth, rarity: uncommon, type: ring, value: 400 gp, slot: ring}
  5e-ring-of-water-walking: {name: Ring of Water Walking, rarity: uncommon, type: ring, value: 400 gp, slot: ring}
  5e-ring-of-x-ray-vision: {name: Ring of X-ray Vision, rarity: rare, type: ring, value: 4000 gp, slot: ring}
  5e-robe-of-eyes: {name: Robe of Eyes, rarity: rare, type: wondrous, value: 4000 gp, slot: body}
  5e-robe-of-scintillating-colors: {name: Robe of Scintillating Colors, rarity: very-rare, type: wondrous, value: 40000 gp, slot: body}
  5e-robe-of-stars: {name: Robe of Stars, rarity: very-rare, type: wondrous, value: 40000 gp, slot: body}
  5e-robe-of-the-archmagi: {name: Robe of the Archmagi, rarity: legendary, type: wondrous, value: 200000 gp, slot: body}
  5e-robe-of-useful-items: {name: Robe of Useful Items, rarity: uncommon, type: wondrous, value: 400 gp, slot: body}
  5e-rod-of-absorption: {name: Rod of Absorption, rarity: very-rare, type: rod, value: 40000 gp, slot: main-hand}
  5e-rod-of-alertness: {name: Rod of Alertness, rarity: very-rare, type: rod, value: 40000 gp, slot: main-hand}
  5e-rod-of-lordly-might: {name: Rod of Lordly Might, rarity: legendary, type: rod, value: 200000 gp, slot: main-hand}
  5e-rod-of-resurrection: {name: Rod of Resurrection, rarity: legendary, type: rod, value: 200000 gp, slot: main-hand}
  5e-rod-of-rulership: {name: Rod of Rulership, rarity: rare, type: rod, value: 4000 gp, slot: main-hand}
  5e-rod-of-security: {name: Rod of Security, rarity: very-rare, type: rod, value: 40000 gp, slot: main-hand}
  5e-rope-of-climbing: {name: Rope of Climbing, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-rope-of-entanglement: {name: Rope of Entanglement, rarity: rare, type: wondrous, value: 4000 gp}
  5e-scarab-of-protection: {name: Scarab of Protection, rarity: legendary, type: wondrous, value: 200000 gp, slot: neck}
  5e-scimitar-of-speed: {name: Scimitar of Speed, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-sending-stones: {name: Sending Stones, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-sentinel-shield: {name: Sentinel Shield, rarity: uncommon, type: armor, value: 400 gp, slot: off-hand}
  5e-shield-plus-1: {name: "Shield, +1", rarity: uncommon, type: armor, value: 400 gp, slot: off-hand}
  5e-shield-plus-2: {name: "Shield, +2", rarity: rare, type: armor, value: 4000 gp, slot: off-hand}
  5e-shield-plus-3: {name: "Shield, +3", rarity: very-rare, type: armor, value: 40000 gp, slot: off-hand}
  5e-shield-of-missile-attraction: {name: Shield of Missile Attraction, rarity: rare, type: armor, value: 4000 gp, slot: off-hand}
  5e-shield-of-the-cavalier: {name: Shield of the Cavalier, rarity: very-rare, type: armor, value: 40000 gp, slot: off-hand}
  5e-slippers-of-spider-climbing: {name: Slippers of Spider Climbing, rarity: uncommon, type: wondrous, value: 400 gp, slot: feet}
  5e-spellguard-shield: {name: Spellguard Shield, rarity: very-rare, type: armor, value: 40000 gp, slot: off-hand}
  5e-sphere-of-annihilation: {name: Sphere of Annihilation, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-staff-of-charming: {name: Staff of Charming, rarity: rare, type: staff, value: 4000 gp, slot: main-hand}
  5e-staff-of-fire: {name: Staff of Fire, rarity: very-rare, type: staff, value: 40000 gp, slot: main-hand}
  5e-staff-of-frost: {name: Staff of Frost, rarity: very-rare, type: staff, value: 40000 gp, slot: main-hand}
  5e-staff-of-healing: {name: Staff of Healing, rarity: rare, type: staff, value: 4000 gp, slot: main-hand}
  5e-staff-of-power: {name: Staff of Power, rarity: very-rare, type: staff, value: 40000 gp, slot: main-hand}
  5e-staff-of-striking: {name: Staff of Striking, rarity: very-rare, type: staff, value: 40000 gp, slot: main-hand}
  5e-staff-of-swarming-insects: {name: Staff of Swarming Insects, rarity: rare, type: staff, value: 4000 gp, slot: main-hand}
  5e-staff-of-the-magi: {name: Staff of the Magi, rarity: legendary, type: staff, value: 200000 gp, slot: main-hand}
  5e-staff-of-the-python: {name: Staff of the Python, rarity: uncommon, type: staff, value: 400 gp, slot: main-hand}
  5e-staff-of-the-woodlands: {name: Staff of the Woodlands, rarity: rare, type: staff, value: 4000 gp, slot: main-hand}
  5e-staff-of-thunder-and-lightning: {name: Staff of Thunder and Lightning, rarity: very-rare, type: staff, value: 40000 gp, slot: main-hand}
  5e-staff-of-withering: {name: Staff of Withering, rarity: rare, type: staff, value: 4000 gp, slot: main-hand}
  5e-stone-of-controlling-earth-elementals: {name: Stone of Controlling Earth Elementals, rarity: rare, type: wondrous, value: 4000 gp}
  5e-stone-of-good-luck-luckstone: {name: Stone of Good Luck (Luckstone), rarity: uncommon, type: wondrous, value: 400 gp}
  5e-sun-blade: {name: Sun Blade, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-sword-of-life-stealing: {name: Sword of Life Stealing, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-sword-of-sharpness: {name: Sword of Sharpness, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-sword-of-wounding: {name: Sword of Wounding, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-talisman-of-pure-good: {name: Talisman of Pure Good, rarity: legendary, type: wondrous, value: 200000 gp, slot: neck}
  5e-talisman-of-the-sphere: {name: Talisman of the Sphere, rarity: legendary, type: wondrous, value: 200000 gp, slot: neck}
  5e-talisman-of-ultimate-evil: {name: Talisman of Ultimate Evil, rarity: legendary, type: wondrous, value: 200000 gp, slot: neck}
  5e-thunderous-greatclub: {name: Thunderous Greatclub, rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-tome-of-clear-thought: {name: Tome of Clear Thought, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-tome-of-leadership-and-influence: {name: Tome of Leadership and Influence, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-tome-of-understanding: {name: Tome of Understanding, rarity: very-rare, type: wondrous, value: 40000 gp}
  5e-trident-of-fish-command: {name: Trident of Fish Command, rarity: uncommon, type: weapon, value: 400 gp, slot: main-hand}
  5e-vicious-weapon: {name: Vicious Weapon, rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-vorpal-sword: {name: Vorpal Sword, rarity: legendary, type: weapon, value: 200000 gp, slot: main-hand}
  5e-wand-of-binding: {name: Wand of Binding, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-enemy-detection: {name: Wand of Enemy Detection, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-fear: {name: Wand of Fear, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-fireballs: {name: Wand of Fireballs, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-lightning-bolts: {name: Wand of Lightning Bolts, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-magic-detection: {name: Wand of Magic Detection, rarity: uncommon, type: wand, value: 400 gp, slot: main-hand}
  5e-wand-of-magic-missiles: {name: Wand of Magic Missiles, rarity: uncommon, type: wand, value: 400 gp, slot: main-hand}
  5e-wand-of-paralysis: {name: Wand of Paralysis, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-polymorph: {name: Wand of Polymorph, rarity: very-rare, type: wand, value: 40000 gp, slot: main-hand}
  5e-wand-of-secrets: {name: Wand of Secrets, rarity: uncommon, type: wand, value: 400 gp, slot: main-hand}
  5e-wand-of-the-war-mage-plus-1: {name: "Wand of the War Mage, +1", rarity: uncommon, type: wand, value: 400 gp, slot: main-hand}
  5e-wand-of-the-war-mage-plus-2: {name: "Wand of the War Mage, +2", rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-wand-of-the-war-mage-plus-3: {name: "Wand of the War Mage, +3", rarity: very-rare, type: wand, value: 40000 gp, slot: main-hand}
  5e-wand-of-web: {name: Wand of Web, rarity: uncommon, type: wand, value: 400 gp, slot: main-hand}
  5e-wand-of-wonder: {name: Wand of Wonder, rarity: rare, type: wand, value: 4000 gp, slot: main-hand}
  5e-weapon-plus-1: {name: "Weapon, +1", rarity: uncommon, type: weapon, value: 400 gp, slot: main-hand}
  5e-weapon-plus-2: {name: "Weapon, +2", rarity: rare, type: weapon, value: 4000 gp, slot: main-hand}
  5e-weapon-plus-3: {name: "Weapon, +3", rarity: very-rare, type: weapon, value: 40000 gp, slot: main-hand}
  5e-weapon-of-warning: {name: Weapon of Warning, rarity: uncommon, type: weapon, value: 400 gp, slot: main-hand}
  5e-well-of-many-worlds: {name: Well of Many Worlds, rarity: legendary, type: wondrous, value: 200000 gp}
  5e-wind-fan: {name: Wind Fan, rarity: uncommon, type: wondrous, value: 400 gp}
  5e-winged-boots: {name: Winged Boots, rarity: uncommon, type: wondrous, value: 400 gp, slot: feet}
  5e-wings-of-flying: {name: Wings of Flying, rarity: rare, type: wondrous, value: 4000 gp, slot: cloak}

groups:
  5e-arms: [
    5e-adamantine-armor, 5e-animated-shield, 5e-armor-plus-1, 5e-armor-plus-2, 5e-armor-plus-3,
    5e-armor-of-invulnerability, 5e-armor-of-resistance, 5e-armor-of-vulnerability, 5e-arrow-catching-shield,
    5e-berserker-axe, 5e-dagger-of-venom, 5e-dancing-sword, 5e-defender, 5e-demon-armor, 5e-dragon-scale-mail,
    5e-dragon-slayer, 5e-dwarven-plate, 5e-dwarven-thrower, 5e-elven-chain, 5e-energy-bow, 5e-flame-tongue,
    5e-frost-brand, 5e-giant-slayer, 5e-glamoured-studded-leather, 5e-hammer-of-thunderbolts, 5e-holy-avenger,
    5e-javelin-of-lightning, 5e-luck-blade, 5e-mace-of-disruption, 5e-mace-of-smiting, 5e-mace-of-terror,
    5e-mithral-armor, 5e-nine-lives-stealer, 5e-oathbow, 5e-plate-armor-of-etherealness,
    5e-quarterstaff-of-the-acrobat, 5e-scimitar-of-speed, 5e-sentinel-shield, 5e-shield-plus-1, 5e-shield-plus-2,
    5e-shield-plus-3, 5e-shield-of-missile-attraction, 5e-shield-of-the-cavalier, 5e-spellguard-shield,
    5e-sun-blade, 5e-sword-of-life-stealing, 5e-sword-of-sharpness, 5e-sword-of-wounding, 5e-thunderous-greatclub,
    5e-trident-of-fish-command, 5e-vicious-weapon, 5e-vorpal-sword, 5e-weapon-plus-1, 5e-weapon-plus-2,
    5e-weapon-plus-3, 5e-weapon-of-warning
  ]
  5e-implements: [
    5e-immovable-rod, 5e-rod-of-absorption, 5e-rod-of-alertness, 5e-rod-of-lordly-might, 5e-rod-of-resurrection,
    5e-rod-of-rulership, 5e-rod-of-security, 5e-staff-of-charming, 5e-staff-of-fire, 5e-staff-of-frost,
    5e-staff-of-healing, 5e-staff-of-power, 5e-staff-of-striking, 5e-staff-of-swarming-insects,
    5e-staff-of-the-magi, 5e-staff-of-the-python, 5e-staff-of-the-woodlands, 5e-staff-of-thunder-and-lightning,
    5e-staff-of-withering, 5e-wand-of-binding, 5e-wand-of-enemy-detection, 5e-wand-of-fear, 5e-wand-of-fireballs,
    5e-wand-of-lightning-bolts, 5e-wand-of-magic-detection, 5e-wand-of-magic-missiles, 5e-wand-of-paralysis,
    5e-wand-of-polymorph, 5e-wand-of-secrets, 5e-wand-of-the-war-mage-plus-1, 5e-wand-of-the-war-mage-plus-2,
    5e-wand-of-the-war-mage-plus-3, 5e-wand-of-web, 5e-wand-of-wonder
  ]
  5e-wonders: [
    5e-amulet-of-health, 5e-amulet-of-proof-against-detection-and-location, 5e-amulet-of-the-planes,
    5e-apparatus-of-the-crab, 5e-bag-of-beans, 5e-bag-of-devouring, 5e-bag-of-holding, 5e-bag-of-tricks,
    5e-belt-of-dwarvenkind, 5e-belt-of-giant-strength-hill, 5e-belt-of-giant-strength-frost-or-stone,
    5e-belt-of-giant-strength-fire, 5e-belt-of-giant-strength-cloud, 5e-belt-of-giant-strength-storm,
    5e-boots-of-elvenkind, 5e-boots-of-levitation, 5e-boots-of-speed, 5e-boots-of-striding-and-springing,
    5e-boots-of-the-winterlands, 5e-bowl-of-commanding-water-elementals, 5e-bracers-of-archery,
    5e-bracers-of-defense, 5e-brazier-of-commanding-fire-elementals, 5e-brooch-of-shielding, 5e-broom-of-flying,
    5e-cape-of-the-mountebank, 5e-carpet-of-flying, 5e-censer-of-controlling-air-elementals, 5e-chime-of-opening,
    5e-circlet-of-blasting, 5e-cloak-of-arachnida, 5e-cloak-of-displacement, 5e-cloak-of-elvenkind,
    5e-cloak-of-invisibility, 5e-cloak-of-protection, 5e-cloak-of-the-bat, 5e-cloak-of-the-manta-ray,
    5e-crystal-ball, 5e-crystal-ball-of-mind-reading, 5e-crystal-ball-of-telepathy, 5e-crystal-ball-of-true-seeing,
    5e-cube-of-force, 5e-cubic-gate, 5e-decanter-of-endless-water, 5e-deck-of-illusions, 5e-dimensional-shackles,
    5e-efficient-quiver, 5e-efreeti-bottle, 5e-eversmoking-bottle, 5e-eyes-of-charming, 5e-eyes-of-minute-seeing,
    5e-eyes-of-the-eagle, 5e-folding-boat, 5e-gauntlets-of-ogre-power, 5e-gem-of-brightness, 5e-gem-of-seeing,
    5e-gloves-of-missile-snaring, 5e-gloves-of-swimming-and-climbing, 5e-gloves-of-thievery, 5e-goggles-of-night,
    5e-handy-haversack, 5e-hat-of-disguise, 5e-hat-of-many-spells, 5e-headband-of-intellect, 5e-helm-of-brilliance,
    5e-helm-of-comprehending-languages, 5e-helm-of-telepathy, 5e-helm-of-teleportation, 5e-horn-of-blasting,
    5e-horn-of-valhalla-silver-or-brass, 5e-horn-of-valhalla-bronze, 5e-horn-of-valhalla-iron,
    5e-horseshoes-of-a-zephyr, 5e-horseshoes-of-speed, 5e-instant-fortress, 5e-iron-bands, 5e-iron-flask,
    5e-lantern-of-revealing, 5e-mantle-of-spell-resistance, 5e-manual-of-bodily-health,
    5e-manual-of-gainful-exercise, 5e-manual-of-golems, 5e-manual-of-quickness-of-action, 5e-medallion-of-thoughts,
    5e-mirror-of-life-trapping, 5e-mysterious-deck, 5e-necklace-of-adaptation, 5e-necklace-of-fireballs,
    5e-necklace-of-prayer-beads, 5e-pearl-of-power, 5e-periapt-of-health, 5e-periapt-of-proof-against-poison,
    5e-periapt-of-wound-closure, 5e-pipes-of-haunting, 5e-pipes-of-the-sewers, 5e-portable-hole,
    5e-ring-of-animal-influence, 5e-ring-of-djinni-summoning, 5e-ring-of-elemental-command, 5e-ring-of-evasion,
    5e-ring-of-feather-falling, 5e-ring-of-free-action, 5e-ring-of-invisibility, 5e-ring-of-jumping,
    5e-ring-of-mind-shielding, 5e-ring-of-protection, 5e-ring-of-regeneration, 5e-ring-of-resistance,
    5e-ring-of-shooting-stars, 5e-ring-of-spell-storing, 5e-ring-of-spell-turning, 5e-ring-of-swimming,
    5e-ring-of-telekinesis, 5e-ring-of-the-ram, 5e-ring-of-three-wishes, 5e-ring-of-warmth,
    5e-ring-of-water-walking, 5e-ring-of-x-ray-vision, 5e-robe-of-eyes, 5e-robe-of-scintillating-colors,
    5e-robe-of-stars, 5e-robe-of-the-archmagi, 5e-robe-of-useful-items, 5e-rope-of-climbing,
    5e-rope-of-entanglement, 5e-scarab-of-protection, 5e-sending-stones, 5e-slippers-of-spider-climbing,
    5e-sphere-of-annihilation, 5e-stone-of-controlling-earth-elementals, 5e-stone-of-good-luck-luckstone,
    5e-talisman-of-pure-good, 5e-talisman-of-the-sphere, 5e-talisman-of-ultimate-evil, 5e-tome-of-clear-thought,
    5e-tome-of-leadership-and-influence, 5e-tome-of-understanding, 5e-well-of-many-worlds, 5e-wind-fan,
    5e-winged-boots, 5e-wings-of-flying
  ]
