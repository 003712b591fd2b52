# Gems and art objects. Each table is a d6 of things with the same value.

tables:
  5e-gems-10:
    name: Gems worth 10 gp
    hidden: false
    entries:
      - {key: 5e-banded-river-agate, name: Banded river agate, type: gem, value: 10 gp}
      - {key: 5e-thumb-of-cloudy-quartz, name: Thumb of cloudy quartz, type: gem, value: 10 gp}
      - {key: 5e-knapped-obsidian-teardrop, name: Knapped obsidian teardrop, type: gem, value: 10 gp}
      - {key: 5e-polished-malachite-button, name: Polished malachite button, type: gem, value: 10 gp}
      - {key: 5e-sky-blue-turquoise-bead, name: Sky-blue turquoise bead, type: gem, value: 10 gp}
      - {key: 5e-lopsided-mussel-pearl, name: Lopsided mussel pearl, type: gem, value: 10 gp}
  5e-gems-50:
    name: Gems worth 50 gp
    hidden: false
    entries:
      - {key: 5e-red-flecked-bloodstone, name: Red-flecked bloodstone, type: gem, value: 50 gp}
      - {key: 5e-carnelian-cut-for-a-seal, name: Carnelian cut for a seal, type: gem, value: 50 gp}
      - {key: 5e-milky-moonstone, name: Milky moonstone, type: gem, value: 50 gp}
      - {key: 5e-honey-coloured-citrine, name: Honey-coloured citrine, type: gem, value: 50 gp}
      - {key: 5e-black-onyx-with-one-white-band, name: Black onyx with one white band, type: gem, value: 50 gp}
      - {key: 5e-rod-of-smoky-quartz, name: Rod of smoky quartz, type: gem, value: 50 gp}
  5e-gems-100:
    name: Gems worth 100 gp
    hidden: false
    entries:
      - {key: 5e-amber-with-a-moth-inside, name: Amber with a moth inside, type: gem, value: 100 gp}
      - {key: 5e-wine-dark-garnet, name: Wine-dark garnet, type: gem, value: 100 gp}
      - {key: 5e-round-white-pearl, name: Round white pearl, type: gem, value: 100 gp}
      - {key: 5e-apple-green-jade-disc, name: Apple-green jade disc, type: gem, value: 100 gp}
      - {key: 5e-deep-violet-amethyst, name: Deep violet amethyst, type: gem, value: 100 gp}
      - {key: 5e-two-coloured-tourmaline, name: Two-coloured tourmaline, type: gem, value: 100 gp}
  5e-gems-500:
    name: Gems worth 500 gp
    hidden: false
    entries:
      - {key: 5e-sea-green-aquamarine, name: Sea-green aquamarine, type: gem, value: 500 gp}
      - {key: 5e-black-pearl-with-a-green-sheen, name: Black pearl with a green sheen, type: gem, value: 500 gp}
      - {key: 5e-golden-topaz, name: Golden topaz, type: gem, value: 500 gp}
      - {key: 5e-peridot-from-a-fallen-star, name: Peridot from a fallen star, type: gem, value: 500 gp}
      - {key: 5e-rose-cut-scarlet-spinel, name: Rose-cut scarlet spinel, type: gem, value: 500 gp}
      - {key: 5e-chip-of-clear-diamond, name: Chip of clear diamond, type: gem, value: 500 gp}
  5e-gems-1000:
    name: "Gems worth 1,000 gp"
    hidden: false
    entries:
      - {key: 5e-step-cut-emerald, name: Step-cut emerald, type: gem, value: 1000 gp}
      - {key: 5e-opal-full-of-sparks, name: Opal full of sparks, type: gem, value: 1000 gp}
      - {key: 5e-cornflower-sapphire, name: Cornflower sapphire, type: gem, value: 1000 gp}
      - {key: 5e-ruby-with-a-six-rayed-star, name: Ruby with a six-rayed star, type: gem, value: 1000 gp}
      - {key: 5e-old-table-cut-diamond, name: Old table-cut diamond, type: gem, value: 1000 gp}
      - {key: 5e-pearl-as-big-as-a-plum, name: Pearl as big as a plum, type: gem, value: 1000 gp}
  5e-gems-5000:
    name: "Gems worth 5,000 gp"
    hidden: false
    entries:
      - {key: 5e-flawless-white-diamond, name: Flawless white diamond, type: gem, value: 5000 gp}
      - {key: 5e-ruby-as-big-as-a-hens-egg, name: Ruby as big as a hen's egg, type: gem, value: 5000 gp}
      - {key: 5e-midnight-sapphire-from-a-crown, name: Midnight sapphire from a crown, type: gem, value: 5000 gp}
      - {key: 5e-emerald-carved-with-a-prayer, name: Emerald carved with a prayer, type: gem, value: 5000 gp}
      - {key: 5e-ice-blue-diamond, name: Ice-blue diamond, type: gem, value: 5000 gp}
      - {key: 5e-black-opal-as-broad-as-a-palm, name: Black opal as broad as a palm, type: gem, value: 5000 gp}
  5e-art-25:
    name: Art objects worth 25 gp
    hidden: false
    entries:
      - {key: 5e-pewter-tankard-with-a-hunting-scene, name: Pewter tankard with a hunting scene, type: art, value: 25 gp}
      - {key: 5e-walrus-ivory-comb, name: Walrus-ivory comb, type: art, value: 25 gp}
      - {key: 5e-painted-fan-of-a-harbour-at-dusk, name: Painted fan of a harbour at dusk, type: art, value: 25 gp}
      - {key: 5e-brass-fox-with-glass-eyes, name: Brass fox with glass eyes, type: art, value: 25 gp}
      - {key: 5e-silver-christening-spoon, name: Silver christening spoon, type: art, value: 25 gp}
      - {key: 5e-embroidered-altar-cloth, name: Embroidered altar cloth, type: art, value: 25 gp}
  5e-art-250:
    name: Art objects worth 250 gp
    hidden: false
    entries:
      - {key: 5e-silver-ship-that-holds-salt, name: Silver ship that holds salt, type: art, value: 250 gp}
      - {key: 5e-chess-set-of-jet-and-bone, name: Chess set of jet and bone, type: art, value: 250 gp}
      - {key: 5e-miniature-of-a-scowling-duchess, name: Miniature of a scowling duchess, type: art, value: 250 gp}
      - {key: 5e-gilt-drinking-horn, name: Gilt drinking horn, type: art, value: 250 gp}
      - {key: 5e-enamelled-music-box, name: Enamelled music box, type: art, value: 250 gp}
      - {key: 5e-bolt-of-peacock-silk, name: Bolt of peacock silk, type: art, value: 250 gp}
  5e-art-750:
    name: Art objects worth 750 gp
    hidden: false
    entries:
      - {key: 5e-gold-torc-with-wolf-head-ends, name: Gold torc with wolf-head ends, type: art, value: 750 gp}
      - {key: 5e-tapestry-of-a-drowned-city, name: Tapestry of a drowned city, type: art, value: 750 gp}
      - {key: 5e-silver-astrolabe-set-with-garnets, name: Silver astrolabe set with garnets, type: art, value: 750 gp}
      - {key: 5e-jade-funeral-mask, name: Jade funeral mask, type: art, value: 750 gp}
      - {key: 5e-illuminated-book-of-beasts, name: Illuminated book of beasts, type: art, value: 750 gp}
      - {key: 5e-harp-inlaid-with-mother-of-pearl, name: Harp inlaid with mother-of-pearl, type: art, value: 750 gp}
  5e-art-2500:
    name: "Art objects worth 2,500 gp"
    hidden: false
    entries:
      - {key: 5e-clockwork-nightingale-in-a-gold-cage, name: Clockwork nightingale in a gold cage, type: art, value: 2500 gp}
      - {key: 5e-coronet-of-platinum-oak-leaves, name: Coronet of platinum oak leaves, type: art, value: 2500 gp}
      - {key: 5e-rock-crystal-reliquary, name: Rock-crystal reliquary, type: art, value: 2500 gp}
      - {key: 5e-map-of-the-heavens-in-lapis-and-gold, name: Map of the heavens in lapis and gold, type: art, value: 2500 gp}
      - {key: 5e-jewelled-saddle-of-a-conqueror, name: Jewelled saddle of a conqueror, type: art, value: 2500 gp}
      - {key: 5e-lost-portrait-by-an-old-master, name: Lost portrait by an old master, type: art, value: 2500 gp}
  5e-art-7500:
    name: "Art objects worth 7,500 gp"
    hidden: false
    entries:
      - {key: 5e-crown-of-a-forgotten-dynasty, name: Crown of a forgotten dynasty, type: art, value: 7500 gp}
      - {key: 5e-golden-tree-with-emerald-leaves, name: Golden tree with emerald leaves, type: art, value: 7500 gp}
      - {key: 5e-dragons-tooth-carved-with-its-life-story, name: Dragon's tooth carved with its life story, type: art, value: 7500 gp}
      - {key: 5e-orrery-with-a-jewel-for-each-world, name: Orrery with a jewel for each world, type: art, value: 7500 gp}
      - {key: 5e-coronation-mantle-sewn-with-pearls, name: Coronation mantle sewn with pearls, type: art, value: 7500 gp}
      - {key: 5e-sun-disc-from-a-fallen-temple, name: Sun disc from a fallen temple, type: art, value: 7500 gp}
