items:
  sword: {name: Sword, slot: hand, value: 15 gp}
  arrow: {name: Arrow}
  cloak: {name: Cloak of Stars, slot: body, unidentified: Grey cloak}
  crown: {name: Crown, unique: true}
tables:
  hoard: {name: Hoard, mode: each, entries: [{item: sword}, {item: arrow, amount: 20}, {coins: 10 gp}]}
  relic: {name: Relic, mode: each, entries: [{item: crown}, {coins: 7 gp}]}
  rags: {name: Rags, mode: each, entries: [{key: rag, name: Rag}]}
  wardrobe: {name: Wardrobe, mode: each, entries: [{item: cloak}]}
crates:
  tin:
    name: Tin crate
    minigame: {cards: {count: 3}}
    rewards: [{item: arrow, limit: {player: 5}}]
    milestones: [{openings: 1, rewards: [{coins: 100 gp}]}]
world:
  shops:
    smith: {name: Smithy, area: town, items: [sword]}
