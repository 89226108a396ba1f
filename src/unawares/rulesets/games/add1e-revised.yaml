name: add1e-revised
base: add1e
title: AD&D 1st edition, revised to two segments at most
edition: add1e-revised
source: a fan's article on the history of surprise, which proposes this fix
checked: open text
parts:
  chances:
    part: by kind
    cases:
      - {is: [elf, halfling], advantage: quiet, unless: metal armour}
      - {is: [ranger, bugbear, golem, cat], advantage: quiet}
      - {has: [undead, silent], advantage: quiet}
      - {has: [hidden, invisible], advantage: unseen}
      - {is: elf, terrain: [forest, light forest], advantage: unseen, unless: metal armour}
      - {is: ranger, surprised: 1 in 6}
      - {is: monk, level: 2, surprised: 32%, each_level: -2}
      - {is: greenhag, has: invisible, surprises: 19 in 20}
  surprise: {part: ladder, base_chance: 2 in 6}
  lost:
    part: score
    dex_reaction: {1-3: -3, 4: -2, 5: -1, 16: 1, 17: 2, 18-20: 3, 21-23: 4, 24-25: 5}
    load_penalty: {light: 0, heavy: 1, encumbered: 2}
    allows: a full round of melee, or a one-segment spell
  places: {part: strongholds, ruins: true}
  distance:
    part: by level of surprise
    distances: {one_surprised: 3, one_completely: 1, both_surprised: 2,
                surprised_and_completely: 1, both_completely: 1}
    cases:
      - {place: ruins, inches: 1d3}
      - {surprised: neither, place: dungeon, inches: 1d6+4}
      - {surprised: neither, terrain: scrub, inches: 6d4, counts_less_from: 3}
      - {surprised: neither, terrain: marsh, inches: 6d4, counts_less_from: 2}
      - {surprised: neither, terrain: [forest, light forest], inches: 6d4, counts_less_from: 1}
      - {surprised: neither, inches: 6d4}
  order: {part: least surprised, die: 1d6}
dials: [ladder, load_penalty, distances]
