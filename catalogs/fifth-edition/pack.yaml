# Uses the coins and rarities of the starter pack.
pack:
  name: Fifth-edition treasure
  order: 10
  license: Includes SRD 5.2.1 material under CC-BY-4.0. See NOTICE.md.
