# /loot starter: six d6 tables that outfit a new adventurer, one for each slot.

tables:
  starter-headgear:
    name: {en: Headgear, fr: Couvre-chef}
    hidden: false
    entries:
      - {key: iron-helm, name: {en: Dented iron helm, fr: Casque de fer cabossé}, slot: head, type: armor, value: 2 gp}
      - {key: travel-hood, name: {en: Traveller's hood, fr: Capuche de voyage}, slot: head, type: armor, value: 3 sp}
      - {key: feathered-hat, name: {en: Feathered hat, fr: Chapeau à plume}, slot: head, type: armor, value: 1 gp}
      - {key: leather-cap, name: {en: Boiled leather cap, fr: Calotte de cuir bouilli}, slot: head, type: armor, value: 8 sp}
      - {key: copper-circlet, name: {en: Copper circlet, fr: Diadème de cuivre}, slot: head, type: armor, value: 2 gp}
      - {key: miners-cap, name: {en: Miner's cap with a candle, fr: Bonnet de mineur à chandelle}, slot: head, type: armor, value: 6 sp}
  starter-garb:
    name: {en: Garb, fr: Tenue}
    hidden: false
    entries:
      - {key: quilted-coat, name: {en: Quilted coat, fr: Gambison}, slot: body, type: armor, value: 5 gp}
      - {key: leather-jerkin, name: {en: Leather jerkin, fr: Justaucorps de cuir}, slot: body, type: armor, value: 10 gp}
      - {key: mended-mail, name: {en: Mended mail shirt, fr: Cotte de mailles rapiécée}, slot: body, type: armor, value: 25 gp}
      - {key: scholars-robe, name: {en: Scholar's robe, fr: Robe d'érudit}, slot: body, type: armor, value: 4 gp}
      - {key: wolfskin-cloak, name: {en: Wolfskin cloak, fr: Cape en peau de loup}, slot: body, type: armor, value: 8 gp}
      - {key: faded-tabard, name: {en: Tabard of a fallen house, fr: Tabard d'une maison déchue}, slot: body, type: armor, value: 2 gp}
  starter-weapon:
    name: {en: Weapon, fr: Arme}
    hidden: false
    entries:
      - {key: notched-sword, name: {en: Notched shortsword, fr: Épée courte ébréchée}, slot: main-hand, type: weapon, value: 8 gp}
      - {key: woodcutters-axe, name: {en: Woodcutter's axe, fr: Hache de bûcheron}, slot: main-hand, type: weapon, value: 4 gp}
      - {key: ash-spear, name: {en: Ash spear, fr: Lance de frêne}, slot: main-hand, type: weapon, value: 1 gp}
      - {key: hunting-bow, name: {en: Hunting bow, fr: Arc de chasse}, slot: main-hand, type: weapon, value: 20 gp}
      - {key: iron-mace, name: {en: Iron mace, fr: Masse de fer}, slot: main-hand, type: weapon, value: 5 gp}
      - {key: carved-staff, name: {en: Carved staff, fr: Bâton sculpté}, slot: main-hand, type: weapon, value: 5 sp}
  starter-off-hand:
    name: {en: Off hand, fr: Main libre}
    hidden: false
    entries:
      - {key: round-shield, name: {en: Round shield, fr: Bouclier rond}, slot: off-hand, type: gear, value: 8 gp}
      - {key: horn-lantern, name: {en: Horn lantern, fr: Lanterne de corne}, slot: off-hand, type: gear, value: 4 gp}
      - {key: parrying-dagger, name: {en: Parrying dagger, fr: Dague de parade}, slot: off-hand, type: gear, value: 3 gp}
      - {key: prayer-book, name: {en: Water-stained prayer book, fr: Livre de prières taché d'eau}, slot: off-hand, type: gear, value: 6 gp}
      - {key: grapnel, name: {en: Grapnel and line, fr: Grappin et filin}, slot: off-hand, type: gear, value: 3 gp}
      - {key: hunting-horn, name: {en: Hunting horn, fr: Cor de chasse}, slot: off-hand, type: gear, value: 2 gp}
  starter-belt:
    name: {en: Belt, fr: Ceinture}
    hidden: false
    entries:
      - {key: lockpicks, name: {en: Roll of lockpicks, fr: Trousse de crochets}, slot: belt, type: gear, value: 15 gp}
      - {key: herb-pouch, name: {en: Pouch of healing herbs, fr: Bourse d'herbes médicinales}, slot: belt, type: gear, value: 5 gp}
      - {key: tinder-horn, name: {en: Tinder horn, fr: Corne à amadou}, slot: belt, type: gear, value: 5 sp}
      - {key: brandy-flask, name: {en: Flask of plum brandy, fr: Flasque de prune}, slot: belt, type: gear, value: 1 gp}
      - {key: map-case, name: {en: Case with half a map, fr: Étui avec une demi-carte}, slot: belt, type: gear, value: 2 gp}
      - {key: bone-dice, name: {en: Bag of bone dice, fr: Sachet de dés en os}, slot: belt, type: gear, value: 2 sp}
  starter-footwear:
    name: {en: Footwear, fr: Chaussures}
    hidden: false
    entries:
      - {key: marching-boots, name: {en: Marching boots, fr: Bottes de marche}, slot: feet, type: armor, value: 2 gp}
      - {key: soft-shoes, name: {en: Soft-soled shoes, fr: Souliers à semelle souple}, slot: feet, type: armor, value: 1 gp}
      - {key: riding-boots, name: {en: Riding boots, fr: Bottes de cavalier}, slot: feet, type: armor, value: 4 gp}
      - {key: pilgrim-sandals, name: {en: Pilgrim's sandals, fr: Sandales de pèlerin}, slot: feet, type: armor, value: 2 sp}
      - {key: fur-boots, name: {en: Fur-lined boots, fr: Bottes fourrées}, slot: feet, type: armor, value: 3 gp}
      - {key: hobnail-clogs, name: {en: Hobnailed clogs, fr: Sabots cloutés}, slot: feet, type: armor, value: 4 sp}

boxes:
  starter:
    name: {en: Starter box, fr: Boîte de départ}
    hidden: false
    tables: [starter-headgear, starter-garb, starter-weapon, starter-off-hand, starter-belt, starter-footwear]
