# Mundane equipment at list price. What costs 100 gp or more has a group of its own, so that it stays a lucky find.

items:
  5e-club: {name: Club, type: weapon, value: 1 sp, slot: main-hand}
  5e-dagger: {name: Dagger, type: weapon, value: 2 gp, slot: main-hand}
  5e-greatclub: {name: Greatclub, type: weapon, value: 2 sp, slot: main-hand}
  5e-handaxe: {name: Handaxe, type: weapon, value: 5 gp, slot: main-hand}
  5e-javelin: {name: Javelin, type: weapon, value: 5 sp, slot: main-hand}
  5e-light-hammer: {name: Light Hammer, type: weapon, value: 2 gp, slot: main-hand}
  5e-mace: {name: Mace, type: weapon, value: 5 gp, slot: main-hand}
  5e-quarterstaff: {name: Quarterstaff, type: weapon, value: 2 sp, slot: main-hand}
  5e-sickle: {name: Sickle, type: weapon, value: 1 gp, slot: main-hand}
  5e-spear: {name: Spear, type: weapon, value: 1 gp, slot: main-hand}
  5e-dart: {name: Dart, type: weapon, value: 5 cp, slot: main-hand}
  5e-light-crossbow: {name: Light Crossbow, type: weapon, value: 25 gp, slot: main-hand}
  5e-shortbow: {name: Shortbow, type: weapon, value: 25 gp, slot: main-hand}
  5e-sling: {name: Sling, type: weapon, value: 1 sp, slot: main-hand}
  5e-battleaxe: {name: Battleaxe, type: weapon, value: 10 gp, slot: main-hand}
  5e-flail: {name: Flail, type: weapon, value: 10 gp, slot: main-hand}
  5e-glaive: {name: Glaive, type: weapon, value: 20 gp, slot: main-hand}
  5e-greataxe: {name: Greataxe, type: weapon, value: 30 gp, slot: main-hand}
  5e-greatsword: {name: Greatsword, type: weapon, value: 50 gp, slot: main-hand}
  5e-halberd: {name: Halberd, type: weapon, value: 20 gp, slot: main-hand}
  5e-lance: {name: Lance, type: weapon, value: 10 gp, slot: main-hand}
  5e-longsword: {name: Longsword, type: weapon, value: 15 gp, slot: main-hand}
  5e-maul: {name: Maul, type: weapon, value: 10 gp, slot: main-hand}
  5e-morningstar: {name: Morningstar, type: weapon, value: 15 gp, slot: main-hand}
  5e-pike: {name: Pike, type: weapon, value: 5 gp, slot: main-hand}
  5e-rapier: {name: Rapier, type: weapon, value: 25 gp, slot: main-hand}
  5e-scimitar: {name: Scimitar, type: weapon, value: 25 gp, slot: main-hand}
  5e-shortsword: {name: Shortsword, type: weapon, value: 10 gp, slot: main-hand}
  5e-trident: {name: Trident, type: weapon, value: 5 gp, slot: main-hand}
  5e-warhammer: {name: Warhammer, type: weapon, value: 15 gp, slot: main-hand}
  5e-war-pick: {name: War Pick, type: weapon, value: 5 gp, slot: main-hand}
  5e-whip: {name: Whip, type: weapon, value: 2 gp, slot: main-hand}
  5e-blowgun: {name: Blowgun, type: weapon, value: 10 gp, slot: main-hand}
  5e-hand-crossbow: {name: Hand Crossbow, type: weapon, value: 75 gp, slot: main-hand}
  5e-heavy-crossbow: {name: Heavy Crossbow, type: weapon, value: 50 gp, slot: main-hand}
  5e-longbow: {name: Longbow, type: weapon, value: 50 gp, slot: main-hand}
  5e-padded-armor: {name: Padded Armor, type: armor, value: 5 gp, slot: body}
  5e-leather-armor: {name: Leather Armor, type: armor, value: 10 gp, slot: body}
  5e-studded-leather-armor: {name: Studded Leather Armor, type: armor, value: 45 gp, slot: body}
  5e-hide-armor: {name: Hide Armor, type: armor, value: 10 gp, slot: body}
  5e-chain-shirt: {name: Chain Shirt, type: armor, value: 50 gp, slot: body}
  5e-scale-mail: {name: Scale Mail, type: armor, value: 50 gp, slot: body}
  5e-breastplate: {name: Breastplate, type: armor, value: 400 gp, slot: body}
  5e-half-plate-armor: {name: Half Plate Armor, type: armor, value: 750 gp, slot: body}
  5e-ring-mail: {name: Ring Mail, type: armor, value: 30 gp, slot: body}
  5e-chain-mail: {name: Chain Mail, type: armor, value: 75 gp, slot: body}
  5e-splint-armor: {name: Splint Armor, type: armor, value: 200 gp, slot: body}
  5e-plate-armor: {name: Plate Armor, type: armor, value: 1500 gp, slot: body}
  5e-shield: {name: Shield, type: armor, value: 10 gp, slot: off-hand}
  5e-acid: {name: Acid, type: gear, value: 25 gp}
  5e-alchemists-fire: {name: Alchemist's Fire, type: gear, value: 50 gp}
  5e-antitoxin: {name: Antitoxin, type: gear, value: 50 gp}
  5e-backpack: {name: Backpack, type: gear, value: 2 gp}
  5e-ball-bearings: {name: Ball Bearings, type: gear, value: 1 gp}
  5e-barrel: {name: Barrel, type: gear, value: 2 gp}
  5e-basket: {name: Basket, type: gear, value: 4 sp}
  5e-bedroll: {name: Bedroll, type: gear, value: 1 gp}
  5e-bell: {name: Bell, type: gear, value: 1 gp}
  5e-blanket: {name: Blanket, type: gear, value: 5 sp}
  5e-block-and-tackle: {name: Block and Tackle, type: gear, value: 1 gp}
  5e-book: {name: Book, type: gear, value: 25 gp}
  5e-bottle-glass: {name: "Bottle, Glass", type: gear, value: 2 gp}
  5e-bucket: {name: Bucket, type: gear, value: 5 cp}
  5e-burglars-pack: {name: Burglar's Pack, type: gear, value: 16 gp}
  5e-caltrops: {name: Caltrops, type: gear, value: 1 gp}
  5e-candle: {name: Candle, type: gear, value: 1 cp}
  5e-case-crossbow-bolt: {name: "Case, Crossbow Bolt", type: gear, value: 1 gp}
  5e-case-map-or-scroll: {name: "Case, Map or Scroll", type: gear, value: 1 gp}
  5e-chain: {name: Chain, type: gear, value: 5 gp}
  5e-chest: {name: Chest, type: gear, value: 5 gp}
  5e-climbers-kit: {name: Climber's Kit, type: gear, value: 25 gp}
  5e-clothes-fine: {name: "Clothes, Fine", type: gear, value: 15 gp, slot: body}
  5e-clothes-travelers: {name: "Clothes, Traveler's", type: gear, value: 2 gp, slot: body}
  5e-component-pouch: {name: Component Pouch, type: gear, value: 25 gp, slot: belt}
  5e-costume: {name: Costume, type: gear, value: 5 gp, slot: body}
  5e-crowbar: {name: Crowbar, type: gear, value: 2 gp}
  5e-diplomats-pack: {name: Diplomat's Pack, type: gear, value: 39 gp}
  5e-dungeoneers-pack: {name: Dungeoneer's Pack, type: gear, value: 12 gp}
  5e-entertainers-pack: {name: Entertainer's Pack, type: gear, value: 40 gp}
  5e-explorers-pack: {name: Explorer's Pack, type: gear, value: 10 gp}
  5e-flask: {name: Flask, type: gear, value: 2 cp}
  5e-grappling-hook: {name: Grappling Hook, type: gear, value: 2 gp}
  5e-healers-kit: {name: Healer's Kit, type: gear, value: 5 gp}
  5e-holy-water: {name: Holy Water, type: gear, value: 25 gp}
  5e-hunting-trap: {name: Hunting Trap, type: gear, value: 5 gp}
  5e-ink: {name: Ink, type: gear, value: 10 gp}
  5e-ink-pen: {name: Ink Pen, type: gear, value: 2 cp}
  5e-jug: {name: Jug, type: gear, value: 2 cp}
  5e-ladder: {name: Ladder, type: gear, value: 1 sp}
  5e-lamp: {name: Lamp, type: gear, value: 5 sp, slot: off-hand}
  5e-lantern-bullseye: {name: "Lantern, Bullseye", type: gear, value: 10 gp, slot: off-hand}
  5e-lantern-hooded: {name: "Lantern, Hooded", type: gear, value: 5 gp, slot: off-hand}
  5e-lock: {name: Lock, type: gear, value: 10 gp}
  5e-magnifying-glass: {name: Magnifying Glass, type: gear, value: 100 gp}
  5e-manacles: {name: Manacles, type: gear, value: 2 gp}
  5e-map: {name: Map, type: gear, value: 1 gp}
  5e-mirror: {name: Mirror, type: gear, value: 5 gp}
  5e-net: {name: Net, type: gear, value: 1 gp}
  5e-oil: {name: Oil, type: gear, value: 1 sp}
  5e-paper: {name: Paper, type: gear, value: 2 sp}
  5e-parchment: {name: Parchment, type: gear, value: 1 sp}
  5e-perfume: {name: Perfume, type: gear, value: 5 gp}
  5e-poison-basic: {name: "Poison, Basic", type: gear, value: 100 gp}
  5e-pole: {name: Pole, type: gear, value: 5 cp}
  5e-pot-iron: {name: "Pot, Iron", type: gear, value: 2 gp}
  5e-pouch: {name: Pouch, type: gear, value: 5 sp, slot: belt}
  5e-priests-pack: {name: Priest's Pack, type: gear, value: 33 gp}
  5e-quiver: {name: Quiver, type: gear, value: 1 gp}
  5e-ram-portable: {name: "Ram, Portable", type: gear, value: 4 gp}
  5e-rations: {name: Rations, type: gear, value: 5 sp}
  5e-robe: {name: Robe, type: gear, value: 1 gp, slot: body}
  5e-rope: {name: Rope, type: gear, value: 1 gp}
  5e-sack: {name: Sack, type: gear, value: 1 cp}
  5e-scholars-pack: {name: Scholar's Pack, type: gear, value: 40 gp}
  5e-shovel: {name: Shovel, type: gear, value: 2 gp}
  5e-signal-whistle: {name: Signal Whistle, type: gear, value: 5 cp}
  5e-spikes-iron: {name: "Spikes, Iron", type: gear, value: 1 gp}
  5e-spyglass: {name: Spyglass, type: gear, value: 1000 gp}
  5e-string: {name: String, type: gear, value: 1 sp}
  5e-tent: {name: Tent, type: gear, value: 2 gp}
  5e-tinderbox: {name: Tinderbox, type: gear, value: 5 sp}
  5e-torch: {name: Torch, type: gear, value: 1 cp, slot: off-hand}
  5e-vial: {name: Vial, type: gear, value: 1 gp}
  5e-waterskin: {name: Waterskin, type: gear, value: 2 sp}
  5e-arrows: {name: Arrows (20), type: gear, value: 1 gp}
  5e-bolts: {name: Bolts (20), type: gear, value: 1 gp}
  5e-bullets-sling: {name: "Bullets, Sling (20)", type: gear, value: 4 cp}
  5e-needles: {name: Needles (50), type: gear, value: 1 gp}
  5e-arcane-focus-crystal: {name: Arcane Focus (crystal), type: gear, value: 10 gp, slot: off-hand}
  5e-arcane-focus-orb: {name: Arcane Focus (orb), type: gear, value: 20 gp, slot: off-hand}
  5e-arcane-focus-rod: {name: Arcane Focus (rod), type: gear, value: 10 gp, slot: main-hand}
  5e-arcane-focus-staff: {name: Arcane Focus (staff), type: gear, value: 5 gp, slot: main-hand}
  5e-arcane-focus-wand: {name: Arcane Focus (wand), type: gear, value: 10 gp, slot: main-hand}
  5e-druidic-focus-sprig-of-mistletoe: {name: Druidic Focus (sprig of mistletoe), type: gear, value: 1 gp, slot: off-hand}
  5e-druidic-focus-wooden-staff: {name: Druidic Focus (wooden staff), type: gear, value: 5 gp, slot: main-hand}
  5e-druidic-focus-yew-wand: {name: Druidic Focus (yew wand), type: gear, value: 10 gp, slot: main-hand}
  5e-holy-symbol-amulet: {name: Holy Symbol (amulet), type: gear, value: 5 gp, slot: neck}
  5e-holy-symbol-emblem: {name: Holy Symbol (emblem), type: gear, value: 5 gp}
  5e-holy-symbol-reliquary: {name: Holy Symbol (reliquary), type: gear, value: 5 gp, slot: off-hand}
  5e-alchemists-supplies: {name: Alchemist's Supplies, type: tool, value: 50 gp}
  5e-brewers-supplies: {name: Brewer's Supplies, type: tool, value: 20 gp}
  5e-calligraphers-supplies: {name: Calligrapher's Supplies, type: tool, value: 10 gp}
  5e-carpenters-tools: {name: Carpenter's Tools, type: tool, value: 8 gp}
  5e-cartographers-tools: {name: Cartographer's Tools, type: tool, value: 15 gp}
  5e-cobblers-tools: {name: Cobbler's Tools, type: tool, value: 5 gp}
  5e-cooks-utensils: {name: Cook's Utensils, type: tool, value: 1 gp}
  5e-glassblowers-tools: {name: Glassblower's Tools, type: tool, value: 30 gp}
  5e-jewelers-tools: {name: Jeweler's Tools, type: tool, value: 25 gp}
  5e-leatherworkers-tools: {name: Leatherworker's Tools, type: tool, value: 5 gp}
  5e-masons-tools: {name: Mason's Tools, type: tool, value: 10 gp}
  5e-painters-supplies: {name: Painter's Supplies, type: tool, value: 10 gp}
  5e-potters-tools: {name: Potter's Tools, type: tool, value: 10 gp}
  5e-smiths-tools: {name: Smith's Tools, type: tool, value: 20 gp}
  5e-tinkers-tools: {name: Tinker's Tools, type: tool, value: 50 gp}
  5e-weavers-tools: {name: Weaver's Tools, type: tool, value: 1 gp}
  5e-woodcarvers-tools: {name: Woodcarver's Tools, type: tool, value: 1 gp}
  5e-disguise-kit: {name: Disguise Kit, type: tool, value: 25 gp}
  5e-forgery-kit: {name: Forgery Kit, type: tool, value: 15 gp}
  5e-herbalism-kit: {name: Herbalism Kit, type: tool, value: 5 gp}
  5e-navigators-tools: {name: Navigator's Tools, type: tool, value: 25 gp}
  5e-poisoners-kit: {name: Poisoner's Kit, type: tool, value: 50 gp}
  5e-thieves-tools: {name: Thieves' Tools, type: tool, value: 25 gp}

groups:
  5e-weapons: [
    5e-club, 5e-dagger, 5e-greatclub, 5e-handaxe, 5e-javelin, 5e-light-hammer, 5e-mace, 5e-quarterstaff, 5e-sickle,
    5e-spear, 5e-dart, 5e-light-crossbow, 5e-shortbow, 5e-sling, 5e-battleaxe, 5e-flail, 5e-glaive, 5e-greataxe,
    5e-greatsword, 5e-halberd, 5e-lance, 5e-longsword, 5e-maul, 5e-morningstar, 5e-pike, 5e-rapier, 5e-scimitar,
    5e-shortsword, 5e-trident, 5e-warhammer, 5e-war-pick, 5e-whip, 5e-blowgun, 5e-hand-crossbow, 5e-heavy-crossbow,
    5e-longbow
  ]
  5e-armor: [
    5e-padded-armor, 5e-leather-armor, 5e-studded-leather-armor, 5e-hide-armor, 5e-chain-shirt, 5e-scale-mail,
    5e-ring-mail, 5e-chain-mail, 5e-shield
  ]
  5e-supplies: [
    5e-acid, 5e-alchemists-fire, 5e-antitoxin, 5e-backpack, 5e-ball-bearings, 5e-barrel, 5e-basket, 5e-bedroll,
    5e-bell, 5e-blanket, 5e-block-and-tackle, 5e-book, 5e-bottle-glass, 5e-bucket, 5e-burglars-pack, 5e-caltrops,
    5e-candle, 5e-case-crossbow-bolt, 5e-case-map-or-scroll, 5e-chain, 5e-chest, 5e-climbers-kit, 5e-clothes-fine,
    5e-clothes-travelers, 5e-component-pouch, 5e-costume, 5e-crowbar, 5e-diplomats-pack, 5e-dungeoneers-pack,
    5e-entertainers-pack, 5e-explorers-pack, 5e-flask, 5e-grappling-hook, 5e-healers-kit, 5e-holy-water,
    5e-hunting-trap, 5e-ink, 5e-ink-pen, 5e-jug, 5e-ladder, 5e-lamp, 5e-lantern-bullseye, 5e-lantern-hooded,
    5e-lock, 5e-manacles, 5e-map, 5e-mirror, 5e-net, 5e-oil, 5e-paper, 5e-parchment, 5e-perfume, 5e-pole,
    5e-pot-iron, 5e-pouch, 5e-priests-pack, 5e-quiver, 5e-ram-portable, 5e-rations, 5e-robe, 5e-rope, 5e-sack,
    5e-scholars-pack, 5e-shovel, 5e-signal-whistle, 5e-spikes-iron, 5e-string, 5e-tent, 5e-tinderbox, 5e-torch,
    5e-vial, 5e-waterskin, 5e-arrows, 5e-bolts, 5e-bullets-sling, 5e-needles, 5e-arcane-focus-crystal,
    5e-arcane-focus-orb, 5e-arcane-focus-rod, 5e-arcane-focus-staff, 5e-arcane-focus-wand,
    5e-druidic-focus-sprig-of-mistletoe, 5e-druidic-focus-wooden-staff, 5e-druidic-focus-yew-wand,
    5e-holy-symbol-amulet, 5e-holy-symbol-emblem, 5e-holy-symbol-reliquary
  ]
  5e-tools: [
    5e-alchemists-supplies, 5e-brewers-supplies, 5e-calligraphers-supplies, 5e-carpenters-tools,
    5e-cartographers-tools, 5e-cobblers-tools, 5e-cooks-utensils, 5e-glassblowers-tools, 5e-jewelers-tools,
    5e-leatherworkers-tools, 5e-masons-tools, 5e-painters-supplies, 5e-potters-tools, 5e-smiths-tools,
    5e-tinkers-tools, 5e-weavers-tools, 5e-woodcarvers-tools, 5e-disguise-kit, 5e-forgery-kit, 5e-herbalism-kit,
    5e-navigators-tools, 5e-poisoners-kit, 5e-thieves-tools
  ]
  5e-costly-gear: [
    5e-breastplate, 5e-half-plate-armor, 5e-splint-armor, 5e-plate-armor, 5e-magnifying-glass, 5e-poison-basic,
    5e-spyglass
  ]
