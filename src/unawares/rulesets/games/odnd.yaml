name: odnd
title: D&D, the three booklets of 1974
group: Original D&D
game: odnd
edition: odnd
unit: move segment
source: The Underworld & Wilderness Adventures, p. 9 on
checked: article
parts:
  surprise: {part: side die, base_chance: 2 in 6}
  lost: {part: units, units: 1, allows: "flight, a spell or a fight"}
  distance:
    part: rolled or read
    range: rolled
    cases:
      - {surprised: either, inches: 1d3}
      - {place: dungeon, inches: 2d4}
      - {inches: 4d6}
  order: {part: surpriser, rolls: false}
  closing: one unit
  attack: {part: d20, armour_sum: 19, source: Men & Magic, checked: transcription}
  reaction:
    part: roll
    reaction_dice: 2d6
    results: {2: negative, 6: uncertain, 9: positive}
dials: [base_chance, range]
