name: add1e
title: AD&D 1st edition, by the DMG
group: AD&D
game: add1e
edition: add1e
unit: segment
seconds: 6
source: the Dungeon Masters Guide, on surprise and encounters
checked: article
parts:
  chances:
    part: by kind
    cases:
      - {is: [elf, halfling], surprises: 4 in 6, unless: [metal armour, door]}
      - {is: ranger, surprises: 3 in 6, surprised: 1 in 6}
      - {is: monk, level: 2, surprised: 32%, each_level: -2}
      - {has: silent, surprises: 3 in 6}
      - {is: greenhag, has: invisible, surprises: 19 in 20}
    source: the Players Handbook, and Monster Manual II
    rulings:
      - The noisiest member stands in for the need of elves and halflings to be alone or well ahead.
  surprise: {part: side die, base_chance: 2 in 6, combine: pips}
  lost:
    part: units
    units: surprise number
    cap: none
    dex_reaction: {1-3: -3, 4: -2, 5: -1, 16: 1, 17: 2, 18-20: 3, 21-23: 4, 24-25: 5}
    bonus_loads: [light]
    allows: a full round of melee, or a one-segment spell
  places: {part: strongholds, source: "the Dungeon Masters Guide, pp. 182-183"}
  distance:
    part: by case
    cases:
      - {place: [dungeon, fortress], surprised: either, inches: 1d3}
      - {place: dungeon, inches: 1d6+4}
      - {terrain: scrub, inches: 6d4, less: surprise number, counts_less_from: 3}
      - {terrain: marsh, inches: 6d4, less: surprise number, counts_less_from: 2}
      - {terrain: [forest, light forest], inches: 6d4, less: surprise number, counts_less_from: 1}
      - {inches: 6d4, less: surprise number}
    source: the Dungeon Masters Guide, p. 49 and on encounters
    checked: transcription
  order: {part: initiative, die: 1d6, wins: high}
  closing: {part: by move, shots: 3, closing: ignored}
  attack:
    part: d20
    armour_sum: 20
    repeating_20: true
    source: the Dungeon Masters Guide and the Players Handbook
    checked: transcription
  classes:
    part: by level
    cases:
      - is: [fighter, paladin, ranger]
        thac0: {1: 20, 3: 18, 5: 16, 7: 14, 9: 12, 11: 10, 13: 8, 15: 6, 17: 4}
      - {is: [fighter, paladin], attacks: {1: 1, 7: 3/2, 13: 2}}
      - {is: ranger, attacks: {1: 1, 8: 3/2, 15: 2}}
    source: the Dungeon Masters Guide for warriors, and OSRIC 3.0 for the rest
    checked: transcription
dials: [base_chance, dex_reaction, cap, combine]
